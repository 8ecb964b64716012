// Choosing a grid's resolution and proportions. This affects speed and memory, never an answer.
#pragma once

#include "core/cell_index.hpp"
#include "index/closed_rings.hpp"

namespace sameside::index {

class GridPlan {
 public:
  /// A grid needs a vertex, and a width and height that do not overflow.
  static bool is_possible(const RingsView& rings) noexcept;

  explicit GridPlan(const ClosedRings& rings) noexcept;

  /// About the most cells whose index fits in `bytes`.
  [[nodiscard]] double affordable_cells(double bytes) const noexcept;
  /// A grid of about `cells`, proportioned so that edges cross the fewest cell borders.
  [[nodiscard]] Grid grid(double cells) const noexcept;

 private:
  Box box_;
  /// How many times the edges, added up, span the box's width and its height.
  Vec2<double> spans_;
  /// The runs that even a single cell would need.
  double fixed_runs_;
};

}  // namespace sameside::index
