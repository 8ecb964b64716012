#include "build/grid_plan.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/numbers.hpp"
#include "build/code_storage.hpp"
#include "build/edge_cells.hpp"

namespace sameside::build {
namespace {

/// The power of two at or below a number, as far as normal numbers go.
double power_below(double value) {
  constexpr std::uint64_t exponent_bits = 0x7ff0000000000000;
  const double normal = std::clamp(value, 0x1p-1022, 0x1p1023);
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(normal) & exponent_bits);
}

/// No slot is narrower than the gap between neighbouring doubles.
double greatest_scale(double low, double high) {
  return power_below(0x1p52 / std::max(abs(low), abs(high)));
}

GridAxis scaled_axis(double low, double high, double scale) {
  GridAxis axis{scale, GridAxis::bias - low * scale, 0};
  if (axis.position(low) < 0) axis.shift = std::nextafter(axis.shift, infinity);
  axis.outer_slot = static_cast<std::uint32_t>(axis.position(high)) + 1;
  return axis;
}

}  // namespace

double fixed_run_bytes(const RingsView& rings) noexcept {
  return (static_cast<double>(rings.vertex_count) / edges_per_run +
          static_cast<double>(rings.ring_count)) *
         sizeof(EdgeRun);
}

GridAxis even_axis(double low, double high, double slots) noexcept {
  const double extent = high - low;
  const double scale = is_finite(extent) ? slots / extent : slots * 0x1p-1025;
  return scaled_axis(low, high, std::min(power_below(scale), greatest_scale(low, high)));
}

bool can_have_grid(const RingsView& rings) noexcept {
  const Vec2<double> extent = rings.box.high - rings.box.low;
  return rings.vertex_count > 0 && is_finite(extent.x) && is_finite(extent.y);
}

GridPlan::GridPlan(const ClosedRings& rings) noexcept
    : rings_(rings.view), extent_(rings_.box.high - rings_.box.low) {
  const auto spans = [&](double travel, double extent) {
    return extent == 0 ? 1 : min(travel / extent, static_cast<double>(rings_.vertex_count));
  };
  spans_ = {max(spans(rings.travel.x, extent_.x), 1), max(spans(rings.travel.y, extent_.y), 1)};
}

Grid GridPlan::finest(double most_crossings, double most_bytes) const noexcept {
  const Box& box = rings_.box;
  Grid grid{even_axis(box.low.x, box.high.x, 0.99), even_axis(box.low.y, box.high.y, 0.99), 0, 0};
  // A tile takes one byte. More than 32,768 miss the first-level cache, which pays only for large
  // polygons.
  const double most_tiles = std::clamp<double>(most_bytes / 16, 32768, max_tiles);
  for (;;) {
    const Vec2<double> crossed = tile_crossings(grid);
    const bool across_x = crossed.x * (1U << grid.x_depth) < crossed.y * (1U << grid.y_depth);
    Grid finer = grid;
    if (!halve(finer, across_x, most_tiles) && !halve(finer, !across_x, most_tiles)) return grid;
    if (crossings(finer) > most_crossings || bytes(finer) > most_bytes) return grid;
    grid = finer;
  }
}

double GridPlan::crossings(const Grid& grid) const noexcept {
  const Vec2<double> crossed = tile_crossings(grid);
  return crossed.x * (1U << grid.x_depth) + crossed.y * (1U << grid.y_depth);
}

Vec2<double> GridPlan::tile_crossings(const Grid& grid) const noexcept {
  return {extent_.x * grid.x.scale * spans_.x, extent_.y * grid.y.scale * spans_.y};
}

double GridPlan::bytes(const Grid& grid) const noexcept {
  const auto tiles = static_cast<double>(grid.tile_count());
  const Vec2<double> crossed = tile_crossings(grid);
  const double marked =
      std::min(tiles, crossed.x + crossed.y + static_cast<double>(rings_.ring_count));
  // `hypot` blends two limits: one run for each border that is crossed, and one for every four
  // edges.
  const double run_bytes = std::hypot(crossings(grid) * sizeof(EdgeRun), fixed_run_bytes(rings_));
  return (tiles + marked * (1U << grid.depth())) * CodeStorage::bytes_each + run_bytes;
}

bool GridPlan::halve(Grid& grid, bool across_x, double most_tiles) const noexcept {
  const auto along = across_x ? &Vec2<double>::x : &Vec2<double>::y;
  const auto axis = across_x ? &Grid::x : &Grid::y;
  const double low = rings_.box.low.*along, high = rings_.box.high.*along;
  if (low == high || (grid.*axis).scale >= greatest_scale(low, high)) return false;
  Grid finer = grid;
  finer.*axis = scaled_axis(low, high, 2 * (grid.*axis).scale);
  if (static_cast<double>(finer.tile_count()) > most_tiles) {
    finer = grid;
    if (++(across_x ? finer.x_depth : finer.y_depth) > max_depth) return false;
  }
  grid = finer;
  return true;
}

}  // namespace sameside::build
