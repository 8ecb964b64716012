// Which cells an edge may touch.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/vec.hpp"
#include "layout/cell_index.hpp"

namespace sameside::build {

inline constexpr std::uint32_t max_tiles = 65535;
/// A tile has at most 2^8 cells along an axis, and so a grid under 2^23.
inline constexpr std::uint32_t max_depth = 8;

/// In cells. A position is within 2^-33 of a tile, so 2^-25 of a cell, of its real value; that
/// holds for a query point and for both ends of an edge. Interpolating between the ends takes six
/// roundings, at most 2^-27 in all. The margin exceeds the sum tenfold.
inline constexpr double marking_margin = 0x1p-20;

struct GridVertex {
  /// In cells.
  Vec2<double> position;
  std::int32_t column;
  std::int32_t row;

  GridVertex(const Grid& grid, Vec2<double> vertex)
      : position{grid.x.position(vertex.x) * (1U << grid.x_depth),
                 grid.y.position(vertex.y) * (1U << grid.y_depth)},
        column(static_cast<std::int32_t>(position.x)),
        row(static_cast<std::int32_t>(position.y)) {}
};

/// Calls `visit(row, first_column, last_column)` for each row from one end's to the other's.
/// At the height of any point of that row, the edge is right of all cells before `first_column`
/// and left of all after `last_column`. The span includes the cell of an end in that row.
template <class Visit>
void for_each_row_span(const GridVertex& tail, const GridVertex& head, Visit visit) {
  const std::int32_t left = std::min(tail.column, head.column);
  const std::int32_t right = std::max(tail.column, head.column);
  const GridVertex& low = tail.row < head.row ? tail : head;
  const GridVertex& high = tail.row < head.row ? head : tail;
  if (low.row == high.row || left == right) {
    for (std::int32_t row = low.row; row <= high.row; ++row) visit(row, left, right);
    return;
  }
  const double slope = (high.position.x - low.position.x) / (high.position.y - low.position.y);
  const auto x_at = [&](double y) {
    return low.position.x +
           (std::clamp(y, low.position.y, high.position.y) - low.position.y) * slope;
  };
  for (std::int32_t row = low.row; row <= high.row; ++row) {
    const double enters = x_at(row - marking_margin);
    const double leaves = x_at(row + 1 + marking_margin);
    const auto first = static_cast<std::int32_t>(std::min(enters, leaves) - marking_margin);
    const auto last = static_cast<std::int32_t>(std::max(enters, leaves) + marking_margin);
    visit(row, std::max(first, left), std::min(last, right));
  }
}

}  // namespace sameside::build
