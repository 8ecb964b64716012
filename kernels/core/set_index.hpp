// The cell index of many polygons, as queries read it. docs/cell-index.md describes it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/edge_run.hpp"
#include "core/grid_axis.hpp"
#include "core/inline.hpp"
#include "core/numbers.hpp"
#include "core/rings_view.hpp"

namespace sameside {

/// An axis cut at chosen coordinates, closer together where there are more edges. A coordinate's
/// slot is the number of cuts at or below it. Nearly all cuts lie where one of many equal bins
/// begins, so that the bin gives the slot.
struct CutAxis {
  /// Set in `bin_slots` for a bin with cuts inside it, which need a search.
  static constexpr std::uint32_t crowded = 0x8000;

  GridAxis bins;
  /// For each bin, the slot at its start. For the bins' rim: `rim`.
  const std::uint16_t* bin_slots;
  /// The cuts, and then infinity.
  const double* cuts;
  /// The last slot, which takes what is far past either end, and NaN.
  std::uint32_t rim;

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
  /// A bit for each of 32 cells, and how many are set in this word and those before.
  std::uint32_t marks, rank;
};

/// Marked cells are numbered from 1, in order. A cell's *place* is the number of the last marked
/// cell at or before it. Unmarked cells lie in just the polygons that have a filled `base` there.
struct SetIndex {
  CutAxis x, y;
  const MarkWord* words;
  /// By place: twice the lowest polygon with a filled base, plus 1 if there are more; or -2.
  const std::int32_t* owners;
  /// By place: where its runs start. They are ordered by polygon, and a polygon that covers the
  /// cell without touching it has a run with no edges.
  const std::uint32_t* starts;
  RunsView edges;

  [[nodiscard]] SAMESIDE_INLINE std::uint32_t columns() const { return x.rim + 1; }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t cell(Vec2<double> p) const {
    return y.slot(p.y) * columns() + x.slot(p.x);
  }
  [[nodiscard]] SAMESIDE_INLINE bool is_marked(std::uint32_t cell) const {
    return (words[cell / 32].marks >> (cell % 32) & 1) != 0;
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t marked_before(std::uint32_t cell) const {
    return words[cell / 32].rank - count_bits(words[cell / 32].marks >> (cell % 32));
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t place(std::uint32_t cell) const {
    return marked_before(cell) + (is_marked(cell) ? 1 : 0);
  }
};

struct SetView {
  /// Null if there is no index.
  const SetIndex* index;
  /// Plain doubles, with 32-bit offsets.
  RingsView rings;
  /// Polygon i has the rings from `first_rings[i]` up to `first_rings[i + 1]`.
  const std::uint32_t* first_rings;
  std::size_t polygon_count;
};

/// Point `first + points[k]` of a call is in polygon `polygons[k]`.
struct SetMatches {
  std::size_t first;
  const std::uint16_t* points;
  const std::int32_t* polygons;
  std::size_t count;
};

/// The shape of `find_in_set` and `match_in_set`.
struct SetQuery {
  const SetView* set;
  /// Bit c is set if the region code c counts as contained.
  unsigned accepts;
  /// For `find_in_set`: the whole call's output.
  std::int32_t* lowest;
  /// For `match_in_set`: called with all the matches, some at a time, in order.
  void (*visit)(void* context, const SetMatches& matches);
  void* context;
};

}  // namespace sameside
