// Choosing a grid's resolution and proportions. This affects speed and memory, never an answer.
#pragma once

#include "core/cell_index.hpp"
#include "index/closed_rings.hpp"

namespace sameside::index {

/// What an index's size depends on.
struct GridCosts {
  /// How many times the edges, added up, run across all the columns and all the rows. At least 1.
  Vec2<double> spans;
  double fixed_bytes;
  /// For each time that an edge crosses a cell border, each column or row, and each cell.
  double bytes_per_crossing, bytes_per_slot, bytes_per_cell;

  /// About the most cells whose index fits in `bytes`.
  [[nodiscard]] double affordable_cells(double bytes) const noexcept;
  /// Columns and rows that make about `cells`, with the fewest crossings.
  [[nodiscard]] Vec2<double> slots(double cells, double max_slots) const noexcept;
};

/// For the runs that even a single cell would need.
double fixed_run_bytes(const RingsView& rings) noexcept;

/// About `slots` equal slots over an extent that is finite.
GridAxis even_axis(double low, double high, double slots) noexcept;

/// An even grid needs a vertex, and a width and height that do not overflow.
bool has_even_grid(const RingsView& rings) noexcept;
GridCosts even_grid_costs(const ClosedRings& rings) noexcept;

}  // namespace sameside::index
