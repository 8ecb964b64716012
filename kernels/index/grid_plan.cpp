#include "index/grid_plan.hpp"

#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"

namespace sameside::index {
namespace {

/// With the rim, cell numbers then stay below 2^31.
constexpr double max_cells = 0x1p29;

/// Finite even for an extent that is zero or subnormal.
double scale_for(double slots, double extent) { return std::min(slots / extent, 0x1p1023); }

Vec2<double> bytes_per_column_and_row(const GridCosts& costs) {
  return costs.spans * costs.bytes_per_crossing + Vec2{costs.bytes_per_slot, costs.bytes_per_slot};
}

}  // namespace

double GridCosts::affordable_cells(double bytes) const noexcept {
  // For s * s cells, solve bytes_per_cell * s^2 + 2 * half_slope * s = spare.
  const double spare = std::max(bytes - fixed_bytes, 0.0);
  const Vec2<double> slopes = bytes_per_column_and_row(*this);
  const double half_slope = std::sqrt(slopes.x * slopes.y);
  const double side =
      spare / (half_slope + std::sqrt(half_slope * half_slope + bytes_per_cell * spare));
  return side * side;
}

Vec2<double> GridCosts::slots(double cells, double max_slots) const noexcept {
  cells = std::clamp(cells, 1.0, max_cells);
  const double most = std::min(cells, max_slots);
  const Vec2<double> slopes = bytes_per_column_and_row(*this);
  const double columns = std::clamp(std::sqrt(cells * slopes.y / slopes.x), 1.0, most);
  return {columns, std::clamp(cells / columns, 1.0, most)};
}

double fixed_run_bytes(const RingsView& rings) noexcept {
  return (static_cast<double>(rings.vertex_count) / edges_per_run +
          static_cast<double>(rings.ring_count)) *
         sizeof(EdgeRun);
}

GridAxis even_axis(double low, double high, double slots) noexcept {
  // Just short of whole, so that the highest vertex does not get a slot to itself.
  GridAxis axis{low, scale_for(std::floor(slots) - 0x1p-10, high - low), 0};
  axis.rim = static_cast<std::uint32_t>(axis.position(high)) + 1;
  return axis;
}

bool has_even_grid(const RingsView& rings) noexcept {
  const Vec2<double> extent = rings.box.high - rings.box.low;
  return rings.vertex_count > 0 && is_finite(extent.x) && is_finite(extent.y);
}

GridCosts even_grid_costs(const ClosedRings& rings) noexcept {
  const Vec2<double> extent = rings.view.box.high - rings.view.box.low;
  const Vec2 scale{scale_for(1, extent.x), scale_for(1, extent.y)};
  Vec2<double> spans{0, 0};
  rings.edges.for_each_edge([&](std::uint32_t edge) {
    const Vec2<double> step = rings.edges.vertex(edge + 1) - rings.edges.vertex(edge);
    spans = spans + Vec2{abs(step.x) * scale.x, abs(step.y) * scale.y};
  });
  return {{std::max(spans.x, 1.0), std::max(spans.y, 1.0)},
          fixed_run_bytes(rings.view),
          sizeof(EdgeRun),
          0,
          12.0 / cells_per_word};
}

}  // namespace sameside::index
