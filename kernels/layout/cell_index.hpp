// The cell index of a polygon, a set or a mesh, as queries read it. docs/cell-index.md describes it
// and says why it is exact.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/inline.hpp"
#include "layout/edge_run.hpp"
#include "layout/grid.hpp"

namespace sameside {

/// What is known of a cell. A number from 0 up to `entry::cover` is the one polygon that holds all
/// of it. Any other entry has a kind in its top three bits, and a target in the rest.
using Entry = std::int32_t;

namespace entry {

inline constexpr Entry max_target = (1 << 29) - 1;

// Kinds are ordered so that one signed comparison finds each group. The target of these two is the
// first of the cell's runs.

/// Several polygons hold all of the cell, and each has a run with no edges.
inline constexpr Entry cover = 2 << 29;
/// Edges may touch the cell, and its runs must be tested.
inline constexpr Entry leaf = 3 << 29;

// A query goes down through these three.

/// The target is a strip's record in the entries. One entry stands for all that is in the strip.
inline constexpr Entry strip = -4 * (1 << 29);
/// The same, but a point in the strip goes on to one of 4 by 4 smaller cells.
inline constexpr Entry split = -3 * (1 << 29);
/// The target is the number of a grid that is fitted to what the cell holds.
inline constexpr Entry grid = -2 * (1 << 29);

/// This and all negative entries above it say that no polygon holds the cell. A build writes
/// `none`.
inline constexpr Entry first_none = -(1 << 29);
inline constexpr Entry none = -1;

SAMESIDE_INLINE Entry kind(Entry entry) { return entry & ~max_target; }
SAMESIDE_INLINE std::uint32_t target(Entry entry) { return entry & max_target; }

}  // namespace entry

/// A band of a cell that holds all the edges in it. A point's offset (u, v) in the cell, from 0 to
/// 255, has the *height* `(a * u + b * v) >> 8`, where b is `127 - abs(a)`. The band is the heights
/// from `low` to `high`.
struct Strip {
  static constexpr std::int32_t weight_sum = 127;

  /// The entries of a record, in order: the packed strip; the answers for points below it and above
  /// it; and then one entry, or 16, for points in it.
  static constexpr std::uint32_t below = 1, above = 2, in_band = 3;
  /// A split has 2^`split_depth` cells along each axis.
  static constexpr std::int32_t split_depth = 2;
  static constexpr std::uint32_t split_cells = 1U << 2 * split_depth;
  /// An offset has 16 bits an axis. Each split uses up two, and a strip needs eight.
  static constexpr std::int32_t max_splits = 4;

  std::int8_t a, low, high;

  /// As an entry it names no polygon, so all entries can be checked and moved alike.
  [[nodiscard]] SAMESIDE_INLINE Entry packed() const {
    return entry::first_none | (a & 0xff) << 16 | (high & 0xff) << 8 | (low & 0xff);
  }
};

/// A polygon's top grid takes a byte a cell, so that it stays in the first-level cache. Those cells
/// are called tiles. A tile that an edge may touch is *marked*, and its byte has the `marked` bit
/// and, in the upper six bits, how many are marked before it in its group of 64. The byte of any
/// other tile is the region code of all its points.
struct Tiles {
  static constexpr std::uint8_t marked = 2;
  static constexpr std::uint32_t group_size = 64;
  static constexpr std::uint32_t max_depth = 8;

  /// Four bytes can be read from any tile on. Null for a set or a mesh.
  const std::uint8_t* bytes;
  /// For each group, how many are marked before it.
  const std::uint32_t* ranks;
  /// Each marked tile is cut into 2^`x_depth` by 2^`y_depth` cells. Their entries come first in the
  /// index, tile after tile.
  std::uint32_t x_depth, y_depth;

  [[nodiscard]] SAMESIDE_INLINE std::uint32_t depth() const { return x_depth + y_depth; }
  [[nodiscard]] SAMESIDE_INLINE std::uint64_t first_entry(std::size_t marked_tile) const {
    return (std::uint64_t{ranks[marked_tile / group_size]} + (bytes[marked_tile] >> 2)) << depth();
  }
};

struct CellIndex {
  /// No query goes down more often than this, whatever the entries say.
  static constexpr std::uint32_t max_levels = 32;

  /// Its entries, or those of its marked tiles, start at 0.
  Grid top;
  Tiles tiles;
  const Entry* entries;
  /// Null if there are none.
  const Grid* grids;
  RunsView edges;
  /// The top grid's rim is all outside, so a NaN or infinite point needs no test of its own.
  bool has_empty_rim;
};

}  // namespace sameside
