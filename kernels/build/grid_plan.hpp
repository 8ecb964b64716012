// Choosing a polygon's grid. This affects speed and memory, never an answer.
#pragma once

#include <cstddef>
#include <cstdint>

#include "build/closed_rings.hpp"
#include "layout/cell_index.hpp"

namespace sameside::build {

/// The bytes of runs that a grid of one cell would need.
double fixed_run_bytes(const RingsView& rings) noexcept;

/// At most about `slots` equal slots from `low` to `high`, and over half as many if doubles allow.
GridAxis even_axis(double low, double high, double slots) noexcept;

/// Whether the rings have a vertex, and a finite width and height.
bool can_have_grid(const RingsView& rings) noexcept;

/// The grids that come of halving cells again and again, each time across the axis whose borders
/// the edges cross less often. Tiles are halved while their table stays in the first-level cache.
class GridPlan {
 public:
  explicit GridPlan(const ClosedRings& rings) noexcept;

  /// The finest grid that should fit in `bytes`, and whose borders the edges cross at most
  /// `crossings` times.
  [[nodiscard]] Grid finest(double crossings, double bytes) const noexcept;
  /// About how often the edges cross its cells' borders.
  [[nodiscard]] double crossings(const Grid& grid) const noexcept;

 private:
  [[nodiscard]] Vec2<double> tile_crossings(const Grid& grid) const noexcept;
  [[nodiscard]] double bytes(const Grid& grid) const noexcept;
  [[nodiscard]] bool halve(Grid& grid, bool across_x, double most_tiles) const noexcept;

  const RingsView& rings_;
  Vec2<double> extent_;
  /// How many times the edges, added up, run across the box. At least 1.
  Vec2<double> spans_{0, 0};
};

}  // namespace sameside::build
