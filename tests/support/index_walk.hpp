// One point's way down a cell index, and points placed by its grids' own arithmetic. The public API
// reveals neither.
#pragma once

#include <cstddef>

#include "layout/cell_index.hpp"
#include "support/cloud.hpp"
#include "support/hard_shapes.hpp"

namespace sameside::test {

struct IndexWalk {
  /// The last grid on the way.
  Grid grid{};
  /// How many inner grids, splits and plain strips it passed, and how many runs its leaf has.
  std::size_t grids = 0, splits = 0, strips = 0, runs = 0;
  Entry last = entry::none;
};

/// The height of an `offset_in_cell`, as `Strip` defines it.
int strip_height(int a, std::uint32_t offset);

IndexWalk walk_index(const CellIndex& index, V2 p);

/// The least coordinate that has at least this position, found by bisection.
double least_at(const GridAxis& axis, double position);

/// For each of `count` edges: corners of cells of many sizes near it, where it crosses their
/// borders, each give or take an ulp; and points beside it at all distances.
void add_points_at_borders(Cloud& cloud, const Outline& outline, const CellIndex& index, int count,
                           Random& random);

}  // namespace sameside::test
