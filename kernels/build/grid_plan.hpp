// Fitting a grid to what a cell holds. This affects speed and memory, never an answer.
#pragma once

#include "build/cell_table.hpp"
#include "layout/edge_tree.hpp"
#include "layout/grid.hpp"

namespace sameside::build {

struct GridLimits {
  double cells;
  /// How often the edges may cross the cells' borders. The first limit leaves memory for the levels
  /// below. A grid goes on to the second while its cells have more than `few_runs` on average,
  /// since one grid spends scarce memory better than several levels do.
  double crossings, crossings_if_crowded;
  double few_runs;

  /// For another try, after a grid with these crossings did not fit.
  [[nodiscard]] GridLimits below(double tried) const {
    return {cells, min(crossings, 0.9 * tried), 0.9 * tried, few_runs};
  }
};

/// A small ring that crosses a border does so twice, but needs only one more run for it. A plan
/// hopes for this many crossings a run, and tries again if they do not fit.
inline constexpr double crossings_per_run = 1.6;

/// The grids that come of halving cells again and again, each time across the axis whose borders
/// the edges cross less often. They cover the vertices in the cell, but leave to the rim a few that
/// are far from the rest.
class GridPlan {
 public:
  /// Some chain has an edge.
  GridPlan(const EdgesView& edges, Chains chains, const Box& cell) noexcept;

  /// The finest grid within the limits, or else the coarsest. Its `first_entry` is 0.
  [[nodiscard]] Grid finest(const GridLimits& limits) const noexcept;
  /// About how often the edges cross the borders between its columns, and between its rows.
  [[nodiscard]] V2 crossings(const Grid& grid) const noexcept;

 private:
  Box box_{};
  /// How many times the edges, added up, run across the box. At least 1.
  V2 spans_{};
  /// The runs that one cell would need.
  double runs_ = 0;
};

}  // namespace sameside::build
