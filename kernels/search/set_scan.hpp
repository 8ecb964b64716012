// Finds which polygons of a set hold each point of a block.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/assert.hpp"
#include "base/block.hpp"
#include "base/region_code.hpp"
#include "layout/set_view.hpp"
#include "math/crossing.hpp"
#include "math/formulas/points.hpp"
#include "sameside/locate.hpp"
#include "search/descend.hpp"
#include "simd/position_list.hpp"
#include "simd/run_crossings.hpp"

namespace sameside::SAMESIDE_ISA {

/// A finite point's region code in one polygon of a set that has no index.
inline std::uint8_t code_by_every_edge(const SetView& set, std::uint32_t polygon, V2 p) {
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
  /// Takes each point down the index, and leaves in `entries` its polygon, its cover, its leaf or
  /// -1. With no index, every point gets `entry::leaf`. There is room for whole steps.
  SAMESIDE_INLINE SetScan(const PointBlock<T>& points, const SetView& set, Entry* entries)
      : points_(points), set_(set), index_(set.index), entries_(entries) {
    if (index_ != nullptr) {
      unanswered_count_ = descend_from_top(*index_, points, entries, unanswered_);
      return;
    }
    SAMESIDE_ASSERT(points.size > 0);
    do {
      entries[unanswered_count_] = entry::leaf;
      unanswered_[unanswered_count_] = static_cast<std::uint32_t>(unanswered_count_);
    } while (++unanswered_count_ < points.size);
  }

  /// Calls `visit(polygon, code)` for each polygon, in order, that has point i inside or on an
  /// edge. Stops when `visit` returns true. `found` is the point's entry.
  template <class Visit>
  [[gnu::noinline]] void for_each_polygon(std::size_t i, Entry found, Visit visit) const {
    if (index_ == nullptr) {
      // This also turns away a NaN or infinite point.
      if (!formula::in_box(points_[i], set_.edges.box.low, set_.edges.box.high)) return;
      for (std::uint32_t polygon = 0; polygon < set_.polygon_count; ++polygon) {
        const std::uint8_t code = code_by_every_edge(set_, polygon, points_[i]);
        if (code != 0 && visit(polygon, code)) return;
      }
      return;
    }
    const RunsView& edges = index_->edges;
    if (found < entry::cover) {
      if (found >= 0) visit(found, region_code::filled);
      return;
    }
    std::uint32_t first = entry::target(found);
    if (found < entry::leaf) {
      while (!visit(edges.runs[first].polygon, region_code::filled) &&
             edges.runs[first].runs_after() > 0)
        ++first;
      return;
    }
    PointRunPairs pairs;
    // What a polygon's runs in the batch before added up to, if it has more in this one.
    std::int32_t winding = 0;
    std::uint32_t code = 0;
    // Batches start small, since the first polygon is often the only one that is wanted.
    for (std::size_t wanted = block_step, more = 1; more > 0;
         wanted = at_most(4 * wanted, PointRunPairs::capacity - block_step)) {
      for (pairs.count = 0; more > 0 && pairs.count < wanted;) {
        static_assert(EdgeRun::max_runs_after < block_step);
        const std::uint32_t size = edges.runs[first].runs_after() + 1;
        add_pairs(pairs, pairs.count, i, first);
        pairs.count += size;
        first += size;
        more = edges.runs[first - 1].runs_after();
      }
      pairs.clear_totals();
      pairs.windings[0] = winding;
      pairs.codes[0] = code;
      count_crossings(edges, as_strided(points_), pairs);
      PointRunPairs::Array<std::uint16_t> hits;
      const std::size_t count =
          list_accepted(pairs, AcceptedCodes::under(BoundaryRule::closed), hits);
      for (std::size_t j = 0; j < count; ++j) {
        if (visit(pairs.polygons[hits[j]], pairs.codes[hits[j]])) return;
      }
      const std::size_t last = pairs.count - 1;
      winding = pairs.is_last(last) != 0 ? 0 : pairs.windings[last];
      code = pairs.is_last(last) != 0 ? 0 : pairs.codes[last] & region_code::on_edge;
    }
  }

  /// Tests all the points that have a cover or a leaf, which is far quicker than one by one. For
  /// each such point i it calls `clear(i)`, and then `take(i, polygon, code)` for each polygon
  /// whose code is accepted, from the highest polygon down. For a cover, a leaf of many runs or a
  /// set with no index, it calls only `search_one_point(i)`. Those calls may change the point's
  /// entry.
  template <class Clear, class Take, class SearchOnePoint>
  SAMESIDE_INLINE void test_the_rest(AcceptedCodes accepted, Clear clear, Take take,
                                     SearchOnePoint search_one_point) {
    const std::size_t count =
        index_ == nullptr ? unanswered_count_ : test_together(accepted, clear, take);
    for (std::size_t k = 0; k < count; ++k) search_one_point(unanswered_[k]);
  }

  /// Replaces the totals of the pairs by what each one's own run adds.
  SAMESIDE_INLINE void count_each_run(PointRunPairs& pairs) const {
    pairs.clear_totals();
    count_crossings(index_->edges, as_strided(points_), pairs);
  }

 private:
  /// Moves the points that it does not test to the front of the list, and returns how many there
  /// are. It is out of line, so that its stack is free again when they are searched.
  template <class Clear, class Take>
  [[gnu::noinline]] std::size_t test_together(AcceptedCodes accepted, Clear clear, Take take) {
    std::uint32_t* const points = unanswered_;
    const std::size_t count = unanswered_count_;
    constexpr std::uint32_t most_runs = EdgeRun::max_runs_after;
    const EdgeRun* const runs = index_->edges.runs;
    for (std::size_t k = 0; k < count; ++k) {
      const EdgeRun* first = runs + entry::target(entries_[points[k]]);
      __builtin_prefetch(first);
      __builtin_prefetch(&first->bits + 6);
    }
    std::size_t deferred = 0;
    PointRunPairs pairs;
    for (std::size_t k = 0; k < count;) {
      std::size_t listed = 0;
      for (; k < count && listed + most_runs <= PointRunPairs::capacity; ++k) {
        const Entry own = entries_[points[k]];
        const std::uint32_t first = entry::target(own), size = runs[first].runs_after() + 1;
        if (size > most_runs || own < entry::leaf) [[unlikely]] {
          points[deferred++] = points[k];
          continue;
        }
        clear(points[k]);
        add_pairs(pairs, listed, points[k], first);
        listed += size;
      }
      if (listed == 0) break;
      pairs.count = listed;
      count_each_run(pairs);
      PointRunPairs::Array<std::uint16_t> found;
      for (std::size_t j = list_accepted(pairs, accepted, found); j-- > 0;)
        take(pairs.points[found[j]], pairs.polygons[found[j]], pairs.codes[found[j]]);
    }
    return deferred;
  }

  /// Adds up each polygon's runs, and leaves its region code in the pair of its last run. Lists
  /// those of these pairs whose code is accepted, and returns how many.
  SAMESIDE_INLINE std::size_t list_accepted(PointRunPairs& pairs, AcceptedCodes accepted,
                                            std::uint16_t* to) const {
    const auto ends_polygon = [&](std::size_t k) SAMESIDE_INLINE_LAMBDA {
      return (load_ints(pairs.bits + k) & 1 << EdgeRun::is_last_at) != 0;
    };
    const std::size_t carried =
        list_where(pairs.count - 1, to,
                   [&](std::size_t k) SAMESIDE_INLINE_LAMBDA { return ~ends_polygon(k); });
    for (std::size_t j = 0; j < carried; ++j) {
      pairs.windings[to[j] + 1] += pairs.windings[to[j]];
      pairs.codes[to[j] + 1] |= pairs.codes[to[j]];
    }
    const std::int32_t winding_mask = region_code::winding_mask(index_->edges.non_zero);
    const auto mask_if_accepted = [accepted](std::uint32_t code) SAMESIDE_INLINE_LAMBDA {
      return -static_cast<std::int32_t>(accepted.has(code));
    };
    const std::int32_t on_filled_edge =
                           mask_if_accepted(region_code::filled | region_code::on_edge),
                       on_other_edge = mask_if_accepted(region_code::on_edge);
    return list_where(pairs.count, to, [&](std::size_t k) SAMESIDE_INLINE_LAMBDA {
      const Ints is_filled = (load_ints(pairs.windings + k) & winding_mask) != 0;
      const Ints codes = load_ints(pairs.codes + k);
      store(codes | (is_filled & region_code::filled), pairs.codes + k);
      const Ints is_accepted =
          codes == 0 ? is_filled : (is_filled & on_filled_edge) | (~is_filled & on_other_edge);
      return is_accepted & ends_polygon(k);
    });
  }

  /// Pairs a point with a step of consecutive runs, from the pair `at` on. The caller may need
  /// fewer, but writing spare pairs is cheaper than a loop whose length the CPU cannot predict.
  SAMESIDE_INLINE static void add_pairs(PointRunPairs& pairs, std::size_t at, std::size_t point,
                                        std::uint32_t first_run) {
    for (std::uint32_t k = 0; k < block_step; k += Words::size) {
      store(lane_numbers() + static_cast<std::int32_t>(first_run + k), pairs.runs + at + k);
      store(Ints{} + static_cast<std::int32_t>(point), pairs.points + at + k);
    }
  }

  const PointBlock<T>& points_;
  const SetView& set_;
  const CellIndex* const index_;
  Entry* const entries_;
  /// The points that have a cover or a leaf.
  std::size_t unanswered_count_ = 0;
  std::uint32_t unanswered_[max_block_size + block_step];
};

}  // namespace sameside::SAMESIDE_ISA
