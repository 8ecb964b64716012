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

  /// Calls `visit(polygon, code)` for each polygon, in order, that `wants(polygon)` and that has
  /// point i inside or on an edge. Stops when `visit` returns true.
  template <class Wants, class Visit>
  SAMESIDE_INLINE void for_each_polygon(std::size_t i, Wants wants, Visit visit) const {
    const Vec2<double> p{*block_.input(0, i), *block_.input(1, i)};
    if (index_ == nullptr) {
      for (std::uint32_t polygon = 0; polygon < set_.polygon_count; ++polygon) {
        const std::uint8_t code = wants(polygon) ? locate_point(set_, polygon, p) : 0;
        if (code != 0 && visit(polygon, code)) return;
      }
      return;
    }
    const SetIndex& index = *index_;
    const bool is_marked = places_[i] % 2 != 0;
    const std::uint32_t place = places_[i] / 2;
    if (!is_marked && index.owners[place] % 2 == 0) {
      if (const std::int32_t only = index.lowest_owner(place); only >= 0 && wants(only))
        visit(only, region_code::filled);
      return;
    }
    const EdgeRun* const end = index.runs + index.starts[place + 1];
    RunTally total{0, false};
    for (const EdgeRun* run = index.runs + index.starts[place]; run != end; ++run) {
      if (!wants(run->polygon)) continue;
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

  template <class Visit>
  SAMESIDE_INLINE void for_each_polygon(std::size_t i, Visit visit) const {
    for_each_polygon(
        i, [](std::uint32_t /*polygon*/) { return true; }, visit);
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
    for (std::size_t i = 0; i < block_.size; ++i) lowest[i] = index.lowest_owner(places_[i] / 2);
    for (std::size_t k = 0; k < marked_count_; ++k) {
      if (k + lead < marked_count_) prefetch_edges(marked_[k + lead]);
      test(marked_[k]);
    }
  }

 private:
  static constexpr std::size_t lead = 3;

  SAMESIDE_INLINE void look_up(const SetIndex& shared) {
    const SetIndex index = shared;
    const std::size_t size = block_.size;
    std::size_t count = 0;
    for (std::size_t first = 0; first < size; first += block_step) {
      const T* x = block_.input(0, first);
      const T* y = block_.input(1, first);
      std::uint32_t x_bins[block_step];
      std::uint32_t y_bins[block_step];
      Path::find_bins(index.x.bins, x, x_bins);
      Path::find_bins(index.y.bins, y, y_bins);
      for (std::size_t k = 0; k < block_step; ++k) {
        places_[first + k] = index.y.slot_in_bin(y_bins[k], y[k]) * index.columns() +
                             index.x.slot_in_bin(x_bins[k], x[k]);
      }
    }
    // Short loops with no branch, so that many cache misses are under way at once.
    for (std::size_t i = 0; i < size; ++i) {
      const std::uint32_t is_marked = index.is_marked(places_[i]) ? 1 : 0;
      places_[i] = 2 * index.place(places_[i]) + is_marked;
      marked_[count] = static_cast<std::uint16_t>(i);
      count += is_marked;
    }
    for (std::size_t k = 0; k < count; ++k) {
      const EdgeRun* runs = index.runs + index.starts[places_[marked_[k]] / 2];
      __builtin_prefetch(runs);
      __builtin_prefetch(runs + 1);
    }
    marked_count_ = count;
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
  std::uint16_t marked_[max_block_size];
  std::size_t marked_count_ = 0;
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
