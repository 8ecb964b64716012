// Which polygons of a set hold each point of a block. Written once over a `Path`, which is how an
// instruction set finds bins and tests runs; path.hpp has the plain one.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/region_code.hpp"
#include "core/set_index.hpp"
#include "scalar/locate_point.hpp"

namespace sameside::scalar {

template <class Path, class T>
class SetScan {
 public:
  /// Looks up the first two input columns. `owners`, which has room for a whole step, gets each
  /// point's entry of `SetIndex::owners`. That means nothing for those that `test_marked` takes.
  SAMESIDE_INLINE SetScan(const Block<T>& block, const SetView& set, std::int32_t* owners = nullptr)
      : block_(block), set_(set), index_(set.index) {
    if (index_ != nullptr) {
      Path::find_places(*index_, block, places_, owners);
    } else if (owners != nullptr) {
      for (std::size_t i = 0; i < block.size; ++i) owners[i] = -2;
    }
  }

  /// For a set with an index: the numbers of point i's runs. In an unmarked cell only their bases
  /// count.
  struct CellRuns {
    std::uint32_t first, end;
    bool is_marked;
  };
  [[nodiscard]] SAMESIDE_INLINE CellRuns runs_of(std::size_t i) const {
    const std::uint32_t* start = index_->starts + (places_[i] + 1) / 2;
    return {start[0], start[1], places_[i] % 2 != 0};
  }

  /// Calls `visit(polygon, code)` for each polygon, in order, that has point i inside or on an
  /// edge. Stops when `visit` returns true.
  template <class Visit>
  [[gnu::noinline]] void for_each_polygon(std::size_t i, Visit visit) const {
    if (index_ == nullptr) {
      for (std::uint32_t polygon = 0; polygon < set_.polygon_count; ++polygon) {
        const std::uint8_t code =
            locate_point(set_, polygon, {*block_.input(0, i), *block_.input(1, i)});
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
    RunTests tests;
    std::int32_t winding = 0;
    bool touches = false;
    for (std::uint32_t first = runs.first; first < runs.end; first += block_step) {
      tests.count = runs.end - first < block_step ? runs.end - first : block_step;
      list<block_step>(tests, 0, i, first);
      test(tests);
      for (std::size_t k = 0; k < tests.count; ++k) {
        winding += tests.windings[k];
        touches |= tests.codes[k] != 0;
        if (!tests.is_last(k)) continue;
        const std::uint8_t code = region_code::from(winding, touches, edges.non_zero);
        if (code != 0 && visit(tests.links[k], code)) return;
        winding = 0;
        touches = false;
      }
    }
  }

  /// Tests the points in an index's marked cells together.
  /// Calls `start(i)` for each, and then `take(i, polygon, code)` for each polygon whose code is in
  /// `accepts`, from the highest down. For a cell of many runs it calls `take_crowded(i)` instead.
  /// Without an index, it calls only that, for every point.
  template <class Start, class Take, class TakeCrowded>
  SAMESIDE_INLINE void test_marked(unsigned accepts, Start start, Take take,
                                   TakeCrowded take_crowded) const {
    if (index_ == nullptr) {
      for (std::size_t i = 0; i < block_.size; ++i) take_crowded(i);
      return;
    }
    const std::uint32_t* const starts = index_->starts + 1;
    std::uint16_t marked[max_block_size + block_step];
    const std::size_t count = list_marked(marked);
#pragma GCC unroll 4
    for (std::size_t k = 0; k < count; ++k) {
      __builtin_prefetch(starts + places_[marked[k]] / 2);
      start(marked[k]);
    }
    const std::size_t crowded = test_together(marked, count, accepts, take);
    for (std::size_t k = 0; k < crowded; ++k) take_crowded(marked[k]);
  }

 private:
  /// Leaves at the front of `points` those whose cells have many runs, and returns how many. Out of
  /// line, so that its stack is free again for them.
  template <class Take>
  [[gnu::noinline]] std::size_t test_together(std::uint16_t* points, std::size_t count,
                                              unsigned accepts, Take take) const {
    constexpr std::uint32_t most_runs = 8;
    const std::uint32_t* const starts = index_->starts + 1;
    const EdgeRun* const runs = index_->edges.runs;
    std::size_t crowded = 0;
    RunTests tests;
    for (std::size_t k = 0; k < count;) {
      std::size_t listed = 0;
      for (; k < count && listed + most_runs <= RunTests::capacity; ++k) {
        const std::uint32_t* own = starts + places_[points[k]] / 2;
        const std::uint32_t first = own[0], size = own[1] - first;
        __builtin_prefetch(runs + first + 1);
        if (size > most_runs) [[unlikely]] {
          points[crowded++] = points[k];
          continue;
        }
        list<most_runs>(tests, listed, points[k], first);
        listed += size;
      }
      tests.count = listed;
      test(tests);
      RunTests::Array<std::uint16_t> accepted;
      for (std::size_t j = list_accepted(tests, accepts, accepted); j-- > 0;)
        take(tests.points[accepted[j]], tests.links[accepted[j]], tests.codes[accepted[j]]);
    }
    return crowded;
  }

  /// Leaves each polygon's region code at its last run, and lists those that are in `accepts`.
  SAMESIDE_INLINE std::size_t list_accepted(RunTests& tests, unsigned accepts,
                                            std::uint16_t* to) const {
    const std::size_t padded = tests.padded_count();
    RunTests::Array<std::uint8_t> flags;
    for (std::size_t k = 0; k < padded; ++k) flags[k] = tests.is_last(k) ? 0 : 2;
    const std::size_t carried = Path::list_marked(flags, tests.count, to);
    for (std::size_t j = 0; j < carried; ++j) {
      tests.windings[to[j] + 1] += tests.windings[to[j]];
      tests.codes[to[j] + 1] |= tests.codes[to[j]];
    }
    const std::int32_t fills = region_code::winding_mask(index_->edges.non_zero);
    for (std::size_t k = 0; k < padded; ++k) {
      tests.codes[k] |= (tests.windings[k] & fills) != 0 ? region_code::filled : 0;
      flags[k] = (accepts >> tests.codes[k] & tests.masks[k] >> 24) * 2;
    }
    return Path::list_marked(flags, tests.count, to);
  }

  /// Writing spare entries is cheaper than a loop whose length the CPU cannot guess.
  template <std::uint32_t Count>
  SAMESIDE_INLINE static void list(RunTests& tests, std::size_t at, std::size_t point,
                                   std::uint32_t first_run) {
    using Runs = std::uint32_t __attribute__((vector_size(16)));
    using Points = std::uint16_t __attribute__((vector_size(16)));
    const Points points = Points{} + static_cast<std::uint16_t>(point);
    for (std::uint32_t k = 0; k < Count; k += 4) {
      const Runs runs = Runs{k, k + 1, k + 2, k + 3} + first_run;
      __builtin_memcpy(tests.runs + at + k, &runs, sizeof(runs));
      if (k % 8 == 0) __builtin_memcpy(tests.points + at + k, &points, sizeof(points));
    }
  }

  SAMESIDE_INLINE void test(RunTests& tests) const {
    tests.clear_totals();
    Path::test_runs(index_->edges, block_, tests);
  }

  [[gnu::noinline]] std::size_t list_marked(std::uint16_t* to) const {
    const std::size_t size = whole_steps(block_.size);
    std::uint8_t flags[max_block_size];
    for (std::size_t i = 0; i < size; ++i) flags[i] = places_[i] % 2 * 2;
    return Path::list_marked(flags, block_.size, to);
  }

  const Block<T>& block_;
  const SetView& set_;
  const SetIndex* const index_;
  /// Twice how many marked cells come before each point's, plus 1 if its own is marked.
  alignas(64) std::uint32_t places_[max_block_size];
};

}  // namespace sameside::scalar
