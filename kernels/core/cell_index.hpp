// A polygon's cell index as queries read it. docs/cell-index.md says why it is exact.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/edge_run.hpp"
#include "core/grid_axis.hpp"
#include "core/inline.hpp"
#include "core/vec.hpp"

namespace sameside {

/// The axes cut the plane into tiles, and each tile is 2^`x_depth` by 2^`y_depth` cells.
struct Grid {
  GridAxis x, y;
  std::uint32_t x_depth, y_depth;

  [[nodiscard]] SAMESIDE_INLINE std::uint32_t columns() const { return x.rim + 1; }
  [[nodiscard]] SAMESIDE_INLINE std::size_t tile_count() const {
    return std::size_t{columns()} * (y.rim + 1);
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t depth() const { return x_depth + y_depth; }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t tile(Vec2<double> p) const {
    return y.slot(p.y) * columns() + x.slot(p.x);
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t cell_in_tile(Vec2<double> p) const {
    return y.part(p.y, y_depth) << x_depth | x.part(p.x, x_depth);
  }
};

/// A byte for each tile, or each cell. An unmarked one has the region code of all its points. A
/// marked one has that bit, and 4 times how many of its group are marked before it.
struct StateTable {
  static constexpr std::uint8_t marked = 2;
  static constexpr std::uint32_t group_size = 64;

  /// A word can be read from any of them.
  const std::uint8_t* entries;
  /// For each group, how many are marked before it.
  const std::uint32_t* ranks;

  [[nodiscard]] SAMESIDE_INLINE bool is_marked(std::size_t at) const {
    return (entries[at] & marked) != 0;
  }
  /// Of one that is marked: how many are before it.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t rank(std::size_t at) const {
    return ranks[at / group_size] + (std::uint32_t{entries[at]} >> 2);
  }
};

struct CellIndex {
  Grid grid;
  StateTable tiles;
  /// Only those of marked tiles, tile after tile.
  StateTable cells;
  /// The marked cell of rank k has its first run at k.
  RunsView edges;

  /// Of a marked tile.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t first_cell(std::uint32_t tile) const {
    return tiles.rank(tile) << grid.depth();
  }
};

}  // namespace sameside
