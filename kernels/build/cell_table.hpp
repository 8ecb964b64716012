// Cells as the build sees them: exact boxes of coordinates, which hold their low sides but not
// their high sides.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/numbers.hpp"
#include "base/rings_view.hpp"
#include "layout/cell_index.hpp"

namespace sameside::build {

inline constexpr Box whole_plane{{-infinity, -infinity}, {infinity, infinity}};

/// Consecutive edges of one polygon, none of zero length unless its ring is a single point. A
/// cell's chains are ordered by their edges, and have all the edges that may touch it. A polygon
/// that covers the cell without touching it has one chain with no edges.
struct Chain {
  std::uint32_t polygon, first, count;
  /// The polygon's base, if this is its last chain in the cell, and otherwise 0.
  std::int32_t base;

  [[nodiscard]] std::uint32_t end() const { return first + count; }
  /// The most runs that it can need. A base too large for one run takes more.
  [[nodiscard]] std::uint32_t runs() const {
    return (count + (count == 0 ? edges_per_run : edges_per_run - 1)) / edges_per_run +
           static_cast<std::uint32_t>(std::abs(base)) / ((EdgeRun::max_base + 1) / 2);
  }
};
using Chains = std::span<const Chain>;

/// Whether a vertex is in the cell's row and right of the cell.
inline bool is_right_in_row(V2 vertex, const Box& cell) {
  return (vertex.y >= cell.low.y) & (vertex.y < cell.high.y) & (vertex.x >= cell.high.x);
}

/// Equal cells along one axis of a grid: its slots, or a slot cut into a power of two of parts.
struct CellAxis {
  GridAxis grid;
  /// The position at which cell 0 starts, and the width of a cell, in slots.
  double first = 0, width = 1;

  /// Where a cell starts, as a coordinate times the grid's scale. `can_cut` keeps this exact.
  [[nodiscard]] double scaled_start(std::int32_t cell) const {
    return (first + cell * width) - (grid.shift - GridAxis::bias);
  }
  /// The least coordinate that maps to this cell or a later one. A position is rounded to a
  /// multiple of 2^-32, and a tie at a border goes up, since a border's last bit is even.
  [[nodiscard]] double border(std::int32_t cell) const {
    const double start = scaled_start(cell), halfway = start - 0x1p-33;
    // Far from 0 the subtraction rounds, and no double is between `halfway` and `start`.
    return (start - halfway == 0x1p-33 ? halfway : start) / grid.scale;
  }
  /// Whether doubles can tell apart the borders of cells that are 2^`depth` times narrower.
  [[nodiscard]] bool can_cut(std::uint32_t depth) const {
    return (abs(grid.shift - GridAxis::bias) + 0x1p16) * (1U << depth) < 0x1p53 * width;
  }
  [[nodiscard]] CellAxis from(std::int32_t cell) const {
    return {grid, first + cell * width, width};
  }
  [[nodiscard]] CellAxis cut(std::uint32_t depth) const {
    return {grid, first, width / (1U << depth)};
  }
};

struct Cell {
  Box box;
  /// It is cell 0 of these.
  CellAxis x, y;
  /// A query's offset says nothing of where in the cell a point is, so it can have no strip or
  /// split. That is so in a rim, whose cells reach past their slots.
  bool lacks_offsets;
  /// How many splits there have been since the last grid.
  std::int32_t splits;
};

/// The cells that a box is cut into. Those at its sides reach to the sides of the box.
struct CellTable {
  Box box;
  CellAxis x, y;
  std::int32_t columns, rows;
  bool has_rim;
  std::int32_t splits;

  static CellTable of_grid(const Grid& grid, const Box& box) {
    return {box, {grid.x()}, {grid.y()}, grid.last_column + 1, grid.last_row + 1, true, 0};
  }
  static CellTable of_parts(const Cell& cell, std::uint32_t x_depth, std::uint32_t y_depth,
                            std::int32_t splits) {
    return {cell.box, cell.x.cut(x_depth), cell.y.cut(y_depth), 1 << x_depth, 1 << y_depth, false,
            splits};
  }
};

}  // namespace sameside::build
