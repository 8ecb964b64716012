// Takes points down the cell index. Each ends with a polygon, a cover, a leaf or `entry::none` as
// its entry. A NaN or infinite point always gets the last.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/block.hpp"
#include "layout/cell_index.hpp"

namespace sameside::SAMESIDE_ISA {

/// For an index with no tiles. Lists in `unanswered` the points that are at a cover or a leaf, in
/// no order, and returns how many. `entries` has room for whole steps, and `unanswered` for one
/// step more.
template <class T>
std::size_t descend_from_top(const CellIndex& index, const PointBlock<T>& points, Entry* entries,
                             std::uint32_t* unanswered);

/// Some points of a block, in the cells of their tiles. The arrays have room for whole steps.
struct TileCells {
  static constexpr std::size_t capacity = 256;

  std::size_t count;
  const std::uint16_t* positions;
  Entry* entries;
  /// Each point's `offset_in_cell`.
  const std::uint32_t* offsets;
};

template <class T>
void descend_from_tiles(const CellIndex& index, const StridedPointBlock<T>& points,
                        const TileCells& cells);

}  // namespace sameside::SAMESIDE_ISA
