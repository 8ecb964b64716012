#include "index/grid_plan.hpp"

#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"
#include "index/edge_cells.hpp"

namespace sameside::index {
namespace {

/// With the rim, cell numbers then stay below 2^31.
constexpr double max_cells = 0x1p29;
constexpr double bytes_per_cell =
    static_cast<double>(sizeof(std::uint64_t) + sizeof(std::uint32_t)) / cells_per_word;

/// Finite even for an extent that is zero or subnormal.
double scale_for(double slots, double extent) { return std::min(slots / extent, 0x1p1023); }

GridAxis axis_for(double low, double high, double slots) {
  // Just short of whole, so that the highest vertex does not get a slot to itself.
  GridAxis axis{low, scale_for(std::floor(slots) - 0x1p-10, high - low), 0};
  axis.rim = static_cast<std::uint32_t>(axis.position(high)) + 1;
  return axis;
}

}  // namespace

bool GridPlan::is_possible(const RingsView& rings) noexcept {
  const Vec2<double> extent = rings.box.high - rings.box.low;
  return rings.vertex_count > 0 && is_finite(extent.x) && is_finite(extent.y);
}

GridPlan::GridPlan(const ClosedRings& rings) noexcept
    : box_(rings.view.box),
      spans_{0, 0},
      fixed_runs_(static_cast<double>(rings.view.vertex_count) / edges_per_run +
                  static_cast<double>(rings.view.ring_count)) {
  const Vec2<double> extent = box_.high - box_.low;
  const Vec2 scale{scale_for(1, extent.x), scale_for(1, extent.y)};
  for (std::size_t ring = 0; ring < rings.view.ring_count; ++ring) {
    for (std::size_t i = rings.offsets[ring] + 1; i < rings.offsets[ring + 1]; ++i) {
      spans_.x += abs(rings.x[i] - rings.x[i - 1]) * scale.x;
      spans_.y += abs(rings.y[i] - rings.y[i - 1]) * scale.y;
    }
  }
  spans_ = {std::max(spans_.x, 1.0), std::max(spans_.y, 1.0)};
}

double GridPlan::affordable_cells(double bytes) const noexcept {
  // With s * s cells the edges cross 2 s sqrt(spans.x * spans.y) borders, and each crossing starts
  // a run. Solve bytes_per_cell * s^2 + 2 * half_slope * s = spare.
  const double spare = std::max(bytes - fixed_runs_ * sizeof(EdgeRun), 0.0);
  const double half_slope = std::sqrt(spans_.x * spans_.y) * sizeof(EdgeRun);
  const double side =
      spare / (half_slope + std::sqrt(half_slope * half_slope + bytes_per_cell * spare));
  return side * side;
}

Grid GridPlan::grid(double cells) const noexcept {
  cells = std::clamp(cells, 1.0, max_cells);
  const double most = std::min<double>(cells, max_slots - 1);
  const double columns = std::clamp(std::sqrt(cells * spans_.y / spans_.x), 1.0, most);
  const double rows = std::clamp(cells / columns, 1.0, most);
  return {axis_for(box_.low.x, box_.high.x, columns), axis_for(box_.low.y, box_.high.y, rows)};
}

}  // namespace sameside::index
