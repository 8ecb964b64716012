// The crossing-number test of points against the runs of edges that their cells list.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/block.hpp"
#include "base/inline.hpp"
#include "layout/edge_run.hpp"

namespace sameside::SAMESIDE_ISA {

/// A list of pairs, each of one point of a block and one run, with running totals for each pair.
struct PointRunPairs {
  static constexpr std::size_t capacity = 256;
  template <class T>
  using Array = T[capacity + block_step];

  alignas(64) Array<std::uint32_t> runs;
  /// `count_crossings` adds the run's base and crossings to this.
  Array<std::int32_t> windings;
  /// It sets `region_code::on_edge` here if the point is on one of the run's edges.
  Array<std::uint32_t> codes;
  /// It copies the run's `polygon` and `bits` to these, to save its caller a second cache miss.
  Array<std::uint32_t> polygons;
  Array<std::uint32_t> bits;
  Array<std::uint32_t> points;
  std::size_t count = 0;

  /// 1 if the run of pair k is its polygon's last, or else 0.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t is_last(std::size_t k) const {
    return bits[k] >> EdgeRun::is_last_at & 1;
  }

  /// Those of the pairs from `first` on.
  SAMESIDE_INLINE void clear_totals(std::size_t first = 0) {
    for (; first < count; first += block_step) {
      __builtin_memset(windings + first, 0, block_step * sizeof(windings[0]));
      __builtin_memset(codes + first, 0, block_step * sizeof(codes[0]));
    }
  }
};

/// Past the last pair, `polygons` and `bits` become 0 to the end of the step.
template <class T>
void count_crossings(const RunsView& view, const StridedPointBlock<T>& points,
                     PointRunPairs& pairs);

}  // namespace sameside::SAMESIDE_ISA
