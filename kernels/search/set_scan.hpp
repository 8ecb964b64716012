// Finds which polygons of a set hold each point of a block.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/assert.hpp"
#include "base/block.hpp"
#include "base/region_code.hpp"
#include "layout/set_index.hpp"
#include "math/crossing.hpp"
#include "math/formulas/points.hpp"
#include "sameside/locate.hpp"
#include "search/look_up_set_cells.hpp"
#include "simd/position_list.hpp"
#include "simd/run_crossings.hpp"

namespace sameside::SAMESIDE_ISA {

/// The region codes that count as contained. Bit c is set for the code c.
struct AcceptedCodes {
  unsigned set;

  SAMESIDE_INLINE static AcceptedCodes under(BoundaryRule rule) {
    using namespace region_code;
    return {1U << filled | (rule != BoundaryRule::open ? 1U << (filled | on_edge) : 0) |
            (rule == BoundaryRule::closed ? 1U << on_edge : 0)};
  }
  /// 1 or 0.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t has(std::uint32_t code) const {
    return set >> code & 1;
  }
};

/// A point's region code in one polygon of a set that has no index.
inline std::uint8_t code_by_every_edge(const SetView& set, std::uint32_t polygon, V2 p) {
  if (!formula::all_finite(p)) return 0;
  const EdgesView edges = set.edges;
  std::int32_t winding = 0;
  bool touches = false;
  for (std::uint32_t ring = set.first_rings[polygon]; ring < set.first_rings[polygon + 1]; ++ring) {
    for (std::uint32_t edge = edges.offsets[ring]; edge + 1 < edges.offsets[ring + 1]; ++edge) {
      const math::Crossing crossing = math::crossing(edges.tail(edge), edges.head(edge), p);
      winding += crossing.winding;
      touches |= crossing.touches;
    }
  }
  return region_code::from_winding(winding, touches, set.non_zero);
}

template <class T>
class SetScan {
 public:
  /// Looks up each point's cell. If `owners` is given, it must have room for whole steps. It gets
  /// the `owner` code of each point in an unmarked cell, and a meaningless one for the other
  /// points.
  SAMESIDE_INLINE SetScan(const PointBlock<T>& points, const SetView& set,
                          std::int32_t* owners = nullptr)
      : points_(points), set_(set), index_(set.index) {
    if (index_ != nullptr) {
      look_up_set_cells(*index_, points, cell_keys_, owners);
    } else if (owners != nullptr) {
      for (std::size_t i = 0; i < points.size; ++i) owners[i] = owner::none;
    }
  }

  /// The runs from `first` up to `end`. If the cell is unmarked, only their bases apply to it.
  struct CellRuns {
    std::uint32_t first, end;
    bool is_marked;
  };
  /// The runs of point i's stretch. The set has an index.
  [[nodiscard]] SAMESIDE_INLINE CellRuns runs_of(std::size_t i) const {
    const std::uint32_t* start = index_->starts + (cell_keys_[i] + 1) / 2;
    return {start[0], start[1], cell_keys_[i] % 2 != 0};
  }

  /// Calls `visit(polygon, code)` for each polygon, in order, that has point i inside or on an
  /// edge. Stops when `visit` returns true.
  template <class Visit>
  [[gnu::noinline]] void for_each_polygon(std::size_t i, Visit visit) const {
    if (index_ == nullptr) {
      for (std::uint32_t polygon = 0; polygon < set_.polygon_count; ++polygon) {
        const std::uint8_t code = code_by_every_edge(set_, polygon, points_[i]);
        if (code != 0 && visit(polygon, code)) return;
      }
      return;
    }
    const RunsView& edges = index_->edges;
    const CellRuns runs = runs_of(i);
    if (!runs.is_marked) {
      for (const EdgeRun* run = edges.runs + runs.first; run != edges.runs + runs.end; ++run) {
        if (run->base != 0 && visit(run->link, region_code::filled)) return;
      }
      return;
    }
    PointRunPairs pairs;
    std::int32_t winding = 0;
    bool touches = false;
    for (std::uint32_t first = runs.first; first < runs.end; first += block_step) {
      pairs.count = at_most(runs.end - first, block_step);
      add_pairs<block_step>(pairs, 0, i, first);
      count_each_run(pairs);
      for (std::size_t k = 0; k < pairs.count; ++k) {
        winding += pairs.windings[k];
        touches |= pairs.codes[k] != 0;
        if (pairs.is_last(k) == 0) continue;
        const std::uint8_t code = region_code::from_winding(winding, touches, edges.non_zero);
        if (code != 0 && visit(pairs.links[k], code)) return;
        winding = 0;
        touches = false;
      }
    }
  }

  /// Tests all the points that are in marked cells together, which is far quicker than one by one.
  /// For each such point i it calls `clear(i)`, and then `take(i, polygon, code)` for each polygon
  /// whose code is accepted, from the highest polygon down. If the point's cell has many runs, it
  /// calls `search_one_point(i)` in place of `take`. With no index, it calls only that, for every
  /// point.
  template <class Clear, class Take, class SearchOnePoint>
  SAMESIDE_INLINE void test_marked(AcceptedCodes accepted, Clear clear, Take take,
                                   SearchOnePoint search_one_point) const {
    if (index_ == nullptr) {
      for (std::size_t i = 0; i < points_.size; ++i) search_one_point(i);
      return;
    }
    const std::uint32_t* const starts = index_->starts + 1;
    BlockPositions marked;
    const std::size_t count = list_points_in_marked_cells(marked);
#pragma GCC unroll 4
    for (std::size_t k = 0; k < count; ++k) {
      __builtin_prefetch(starts + cell_keys_[marked[k]] / 2);
      clear(marked[k]);
    }
    const std::size_t deferred = test_together(marked, count, accepted, take);
    for (std::size_t k = 0; k < deferred; ++k) search_one_point(marked[k]);
  }

  /// Replaces the totals of the pairs by what each one's own run adds.
  SAMESIDE_INLINE void count_each_run(PointRunPairs& pairs) const {
    pairs.clear_totals();
    count_crossings(index_->edges, as_strided(points_), pairs);
  }

 private:
  /// Moves the points whose cells have many runs to the front of `points`, untested, and returns
  /// how many there are. It is out of line, so that its stack is free again when they are searched.
  template <class Take>
  [[gnu::noinline]] std::size_t test_together(std::uint16_t* points, std::size_t count,
                                              AcceptedCodes accepted, Take take) const {
    constexpr std::uint32_t most_runs = 8;
    // A marked cell's stretch is 1 more than the number of marked cells before it.
    const std::uint32_t* const starts = index_->starts + 1;
    const EdgeRun* const runs = index_->edges.runs;
    std::size_t deferred = 0;
    PointRunPairs pairs;
    for (std::size_t k = 0; k < count;) {
      std::size_t listed = 0;
      for (; k < count && listed + most_runs <= PointRunPairs::capacity; ++k) {
        const std::uint32_t* own = starts + cell_keys_[points[k]] / 2;
        const std::uint32_t first = own[0], size = own[1] - first;
        __builtin_prefetch(runs + first + 1);
        if (size > most_runs) [[unlikely]] {
          points[deferred++] = points[k];
          continue;
        }
        add_pairs<most_runs>(pairs, listed, points[k], first);
        listed += size;
      }
      pairs.count = listed;
      count_each_run(pairs);
      PointRunPairs::Array<std::uint16_t> found;
      for (std::size_t j = list_accepted(pairs, accepted, found); j-- > 0;)
        take(pairs.points[found[j]], pairs.links[found[j]], pairs.codes[found[j]]);
    }
    return deferred;
  }

  /// Adds up each polygon's runs, and leaves its region code in the pair of its last run. Lists
  /// those of these pairs whose code is accepted, and returns how many.
  SAMESIDE_INLINE std::size_t list_accepted(PointRunPairs& pairs, AcceptedCodes accepted,
                                            std::uint16_t* to) const {
    const std::size_t padded = whole_steps(pairs.count);
    PointRunPairs::Array<std::uint8_t> flags;
    for (std::size_t k = 0; k < padded; ++k) flags[k] = pairs.is_last(k) != 0 ? 0 : mark;
    const std::size_t carried = list_marked(flags, pairs.count, to);
    for (std::size_t j = 0; j < carried; ++j) {
      pairs.windings[to[j] + 1] += pairs.windings[to[j]];
      pairs.codes[to[j] + 1] |= pairs.codes[to[j]];
    }
    const std::int32_t winding_mask = region_code::winding_mask(index_->edges.non_zero);
    for (std::size_t k = 0; k < padded; ++k) {
      pairs.codes[k] |= (pairs.windings[k] & winding_mask) != 0 ? region_code::filled : 0;
      flags[k] = (accepted.has(pairs.codes[k]) & pairs.is_last(k)) * mark;
    }
    return list_marked(flags, pairs.count, to);
  }

  /// Pairs a point with `Count` consecutive runs, from the pair `at` on. The caller may need fewer,
  /// but writing spare pairs is cheaper than a loop whose length the CPU cannot predict.
  template <std::uint32_t Count>
  SAMESIDE_INLINE static void add_pairs(PointRunPairs& pairs, std::size_t at, std::size_t point,
                                        std::uint32_t first_run) {
    using FourRuns = std::uint32_t __attribute__((vector_size(16)));
    const Positions points = Positions{} + static_cast<std::uint16_t>(point);
    for (std::uint32_t k = 0; k < Count; k += 4) {
      const FourRuns runs = FourRuns{k, k + 1, k + 2, k + 3} + first_run;
      __builtin_memcpy(pairs.runs + at + k, &runs, sizeof(runs));
      if (k % 8 == 0) __builtin_memcpy(pairs.points + at + k, &points, sizeof(points));
    }
  }

  [[gnu::noinline]] std::size_t list_points_in_marked_cells(std::uint16_t* to) const {
    const std::size_t size = whole_steps(points_.size);
    std::uint8_t flags[max_block_size];
    for (std::size_t i = 0; i < size; ++i) flags[i] = cell_keys_[i] % 2 * mark;
    return list_marked(flags, points_.size, to);
  }

  const PointBlock<T>& points_;
  const SetView& set_;
  const SetIndex* const index_;
  /// For each point: twice the number of marked cells before its cell, plus 1 if its own is marked.
  alignas(64) std::uint32_t cell_keys_[max_block_size];
};

}  // namespace sameside::SAMESIDE_ISA
