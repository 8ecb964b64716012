// The cell index of many polygons, as queries read it. docs/cell-index.md describes it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "layout/edge_run.hpp"
#include "layout/edge_tree.hpp"
#include "layout/grid_axis.hpp"

namespace sameside {

/// An axis cut at chosen coordinates, closer together where there are more edges. A coordinate's
/// slot, which is its column or its row, is the number of cuts at or below it. To find that without
/// a search, the axis is also divided into many equal bins, and nearly all cuts are at a bin's
/// start.
struct CutAxis {
  /// Set in `bin_slots` for a bin with cuts inside it, which need a search.
  static constexpr std::uint32_t crowded = 0x8000;

  GridAxis bins;
  /// For each bin, the slot at its start. The bin for coordinates out of range has `outer_slot`.
  const std::uint16_t* bin_slots;
  /// The cuts, and then infinity.
  const double* cuts;
  /// The last slot, which takes what is far past either end, and NaN.
  std::uint32_t outer_slot;

  [[nodiscard]] SAMESIDE_INLINE std::uint32_t slot(double coordinate) const {
    const std::uint32_t bin = bins.slot(coordinate);
    std::uint32_t low = bin_slots[bin];
    if (low < crowded) [[likely]]
      return low;
    low -= crowded;
    std::uint32_t count = bin_slots[bin + 1] % crowded - low;
    while (count > 1) {
      const std::uint32_t half = count / 2;
      low += coordinate >= cuts[low + half - 1] ? half : 0;
      count -= half;
    }
    return low + (coordinate >= cuts[low] ? 1 : 0);
  }
};

struct MarkWord {
  /// A bit for each of 32 cells, set if the cell is marked.
  std::uint32_t marks;
  /// How many cells are marked in this word and those before it.
  std::uint32_t marked_through;
};

/// Which polygons hold a point, in one word: twice the lowest of them, plus 1 if there may be more.
namespace owner {
inline constexpr std::int32_t none = -2;
inline constexpr std::int32_t maybe_more = 1;

SAMESIDE_INLINE std::int32_t only(std::uint32_t polygon) {
  return static_cast<std::int32_t>(2 * polygon);
}
/// -1 for `none`.
SAMESIDE_INLINE std::int32_t lowest(std::int32_t code) { return code >> 1; }
}  // namespace owner

/// A cell is marked if an edge may touch it. Marked cells are numbered from 1, row by row. A cell's
/// *stretch* is the number of the last marked cell at or before it, or 0. An unmarked cell is
/// inside just those polygons that have a non-zero `base` in its stretch's runs.
struct SetIndex {
  CutAxis x, y;
  const MarkWord* words;
  /// For each stretch, the `owner` code of the polygons that have a non-zero base there.
  const std::int32_t* owners;
  /// For each stretch, where its runs start. A stretch's runs are ordered by polygon, and a polygon
  /// that covers the marked cell without touching it has a run with no edges.
  const std::uint32_t* starts;
  RunsView edges;

  [[nodiscard]] SAMESIDE_INLINE std::uint32_t columns() const { return x.outer_slot + 1; }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t cell(Vec2<double> p) const {
    return y.slot(p.y) * columns() + x.slot(p.x);
  }
  [[nodiscard]] SAMESIDE_INLINE bool is_marked(std::uint32_t cell) const {
    return (words[cell / 32].marks >> (cell % 32) & 1) != 0;
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t marked_before(std::uint32_t cell) const {
    return words[cell / 32].marked_through - count_bits(words[cell / 32].marks >> (cell % 32));
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t stretch(std::uint32_t cell) const {
    return marked_before(cell) + (is_marked(cell) ? 1 : 0);
  }
};

struct SetView {
  /// Null if there is no index.
  const SetIndex* index;
  EdgesView edges;
  /// Polygon i has the rings from `first_rings[i]` up to `first_rings[i + 1]`.
  const std::uint32_t* first_rings;
  std::size_t polygon_count;
  bool non_zero;
};

}  // namespace sameside
