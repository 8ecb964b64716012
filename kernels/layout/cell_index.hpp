// A polygon's cell index as queries read it. docs/cell-index.md says why it is exact.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/inline.hpp"
#include "base/vec.hpp"
#include "layout/edge_run.hpp"
#include "layout/grid_axis.hpp"

namespace sameside {

/// The axes cut the plane into tiles, and each tile is 2^`x_depth` by 2^`y_depth` cells.
struct Grid {
  GridAxis x, y;
  std::uint32_t x_depth, y_depth;

  [[nodiscard]] SAMESIDE_INLINE std::uint32_t columns() const { return x.outer_slot + 1; }
  [[nodiscard]] SAMESIDE_INLINE std::size_t tile_count() const {
    return std::size_t{columns()} * (y.outer_slot + 1);
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t depth() const { return x_depth + y_depth; }
};

/// A byte for each tile, or for each cell. One that an edge may touch is *marked*. The byte of an
/// unmarked one is the region code of all its points. The byte of a marked one has the `marked`
/// bit, and in its upper six bits how many are marked before it in its group of 64.
struct CodeTable {
  static constexpr std::uint8_t marked = 2;
  static constexpr std::uint32_t group_size = 64;

  /// Four bytes can be read from any entry on.
  const std::uint8_t* entries;
  /// For each group, how many are marked before it.
  const std::uint32_t* ranks;

  [[nodiscard]] SAMESIDE_INLINE bool is_marked(std::size_t at) const {
    return (entries[at] & marked) != 0;
  }
  /// The rank of a marked entry is how many marked entries come before it.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t rank(std::size_t at) const {
    return ranks[at / group_size] + (std::uint32_t{entries[at]} >> 2);
  }
};

struct CellIndex {
  Grid grid;
  CodeTable tiles;
  /// Only marked tiles have cells. They are stored tile after tile.
  CodeTable cells;
  /// The first run of the marked cell of rank k is `runs[k]`.
  RunsView edges;

  /// Where a marked tile's cells start in `cells`.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t first_cell(std::uint32_t tile) const {
    return tiles.rank(tile) << grid.depth();
  }
};

}  // namespace sameside
