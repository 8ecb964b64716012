// Which polygons of a set hold each point of a block. Written once over a `Path`, which is how an
// instruction set finds bins and tests a run; path.hpp has the plain one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "core/block.hpp"
#include "core/region_code.hpp"
#include "core/set_index.hpp"
#include "scalar/locate_point.hpp"
#include "scalar/run_test.hpp"

namespace sameside::scalar {

template <class Path, class T>
class SetScan {
 public:
  /// Looks up the first two input columns.
  SAMESIDE_INLINE SetScan(const Block<T>& block, const SetView& set)
      : block_(block), set_(set), index_(set.index) {
    if (index_ != nullptr) look_up(*index_);
  }

  /// Calls `visit(polygon, code)` for each polygon, in order, that has point i inside or on an
  /// edge. Stops when `visit` returns true.
  template <class Visit>
  SAMESIDE_INLINE void for_each_polygon(std::size_t i, Visit visit) const {
    const Vec2<double> p{*block_.input(0, i), *block_.input(1, i)};
    if (index_ == nullptr) {
      for (std::uint32_t polygon = 0; polygon < set_.polygon_count; ++polygon) {
        const std::uint8_t code = locate_point(set_, polygon, p);
        if (code != 0 && visit(polygon, code)) return;
      }
      return;
    }
    const SetIndex& index = *index_;
    const bool is_marked = places_[i] % 2 != 0;
    const std::uint32_t place = places_[i] / 2;
    if (!is_marked && index.owners[place] % 2 == 0) {
      if (const std::int32_t only = index.lowest_owner(place); only >= 0)
        visit(only, region_code::filled);
      return;
    }
    const EdgeRun* const end = index.runs + index.starts[place + 1];
    RunTally total{0, false};
    for (const EdgeRun* run = index.runs + index.starts[place]; run != end; ++run) {
      total.winding += run->base;
      if (is_marked && run->edges != 0) {
        const RunTally tally = Path::test_run(index.vertex_x, index.vertex_y, *run, p);
        total = {total.winding + tally.winding, total.touches || tally.touches};
      }
      if (run + 1 != end && run[1].polygon == run->polygon) continue;
      const std::uint8_t code = region_code::from(total.winding, total.touches, index.non_zero);
      if (code != 0 && visit(run->polygon, code)) return;
      total = {0, false};
    }
  }

  /// For a set with an index: the numbers of point i's runs. In an unmarked cell only their bases
  /// count.
  struct CellRuns {
    std::uint32_t first, end;
    bool is_marked;
  };
  [[nodiscard]] SAMESIDE_INLINE CellRuns runs_of(std::size_t i) const {
    return {index_->starts[places_[i] / 2], index_->starts[places_[i] / 2 + 1],
            places_[i] % 2 != 0};
  }

  /// Writes the lowest polygon for the points that need no test, and calls `test(i)` for the
  /// others.
  template <class Test>
  SAMESIDE_INLINE void find_lowest(std::int32_t* lowest, Test test) const {
    if (index_ == nullptr) {
      for (std::size_t i = 0; i < block_.size; ++i) test(i);
      return;
    }
    const SetIndex index = *index_;
    const std::size_t size = block_.size;
    std::uint8_t flags[max_block_size] = {};
    for (std::size_t i = 0; i < size; ++i) flags[i] = places_[i] % 2 * 2;
    std::uint16_t marked[max_block_size + block_step];
    const std::size_t count = Path::list_marked(flags, size, marked);
    for (std::size_t k = 0; k < count; ++k)
      __builtin_prefetch(index.starts + places_[marked[k]] / 2);
    for (std::size_t i = 0; i < size; ++i) lowest[i] = index.lowest_owner(places_[i] / 2);
    // Each point's runs are fetched well ahead, and the edges that they name a little ahead.
    constexpr std::size_t lead = 4;
    for (std::size_t k = 0; k < count + 3 * lead; ++k) {
      if (k < count) prefetch_runs(marked[k]);
      if (k - 2 * lead < count) prefetch_edges(marked[k - 2 * lead]);
      if (k - 3 * lead < count) test(marked[k - 3 * lead]);
    }
  }

 private:
  SAMESIDE_INLINE void look_up(const SetIndex& shared) {
    const SetIndex index = shared;
    const std::size_t size = block_.size;
    // A cell's word is asked for a few steps before it is read, and so is its place's owner.
    constexpr std::size_t lead = 4 * block_step;
    for (std::size_t first = 0; first < size + lead; first += block_step) {
      if (first < size) find_cells(index, first);
      if (first < lead) continue;
#pragma GCC unroll 4
      for (std::size_t i = first - lead; i < first - lead + block_step; ++i) {
        const std::uint32_t place = index.place(places_[i]);
        __builtin_prefetch(index.owners + place);
        places_[i] = 2 * place + (index.is_marked(places_[i]) ? 1 : 0);
      }
    }
  }

  SAMESIDE_INLINE void find_cells(const SetIndex& index, std::size_t first) {
    const T* x = block_.input(0, first);
    const T* y = block_.input(1, first);
    std::uint32_t x_bins[block_step];
    std::uint32_t y_bins[block_step];
    Path::find_bins(index.x.bins, x, x_bins);
    Path::find_bins(index.y.bins, y, y_bins);
#pragma GCC unroll 4
    for (std::size_t k = 0; k < block_step; ++k) {
      const std::uint32_t cell = index.y.slot_in_bin(y_bins[k], y[k]) * index.columns() +
                                 index.x.slot_in_bin(x_bins[k], x[k]);
      __builtin_prefetch(index.words + cell / 32);
      places_[first + k] = cell;
    }
  }

  SAMESIDE_INLINE void prefetch_runs(std::size_t i) const {
    __builtin_prefetch(index_->runs + runs_of(i).first);
    __builtin_prefetch(index_->runs + runs_of(i).end - 1);
  }

  /// In a tiling most marked cells have two runs.
  SAMESIDE_INLINE void prefetch_edges(std::size_t i) const {
    const SetIndex& index = *index_;
    const std::uint32_t* start = index.starts + places_[i] / 2;
    for (const std::uint32_t run : {start[0], start[1] - 1}) {
      __builtin_prefetch(index.vertex_x + index.runs[run].first + 2);
      __builtin_prefetch(index.vertex_y + index.runs[run].first + 2);
    }
  }

  const Block<T>& block_;
  const SetView& set_;
  const SetIndex* const index_;
  /// Twice each point's place, plus 1 if its own cell is marked.
  std::uint32_t places_[max_block_size];
};

/// In: x, y. Shape: SetQuery.
template <class Path, class T>
[[gnu::flatten]] void find_in_set(const Block<T>& block) {
  const SetQuery query = *static_cast<const SetQuery*>(block.shape);
  const SetScan<Path, T> scan(block, *query.set);
  std::int32_t* lowest = query.lowest + block.first;
  scan.find_lowest(lowest, [&](std::size_t i) {
    lowest[i] = -1;
    scan.for_each_polygon(i, [&](std::uint32_t polygon, std::uint8_t code) {
      const bool contains = (query.accepts >> code & 1) != 0;
      if (contains) lowest[i] = static_cast<std::int32_t>(polygon);
      return contains;
    });
  });
}

/// In: x, y. Shape: SetQuery.
template <class Path, class T>
void match_in_set(const Block<T>& block) {
  const SetQuery query = *static_cast<const SetQuery*>(block.shape);
  const SetScan<Path, T> scan(block, *query.set);
  for (std::size_t i = 0; i < block.size; ++i) {
    scan.for_each_polygon(i, [&](std::uint32_t polygon, std::uint8_t code) {
      if ((query.accepts >> code & 1) != 0) query.visit(query.context, block.first + i, polygon);
      return false;
    });
  }
}

/// In: x, y. Shape: SetView. Out: the bits of every polygon's region code.
template <class Path, class T>
void locate_in_set(const Block<T>& block) {
  const SetScan<Path, T> scan(block, *static_cast<const SetView*>(block.shape));
  for (std::size_t i = 0; i < block.size; ++i) {
    block.codes[i] = 0;
    scan.for_each_polygon(i, [&](std::uint32_t /*polygon*/, std::uint8_t code) {
      block.codes[i] |= code;
      return false;
    });
  }
}

}  // namespace sameside::scalar
