// Brings the longitudes of a block into the range of the chart.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/block.hpp"
#include "math/formulas/trigonometry.hpp"
#include "math/globe.hpp"
#include "simd/lanes/lanes.hpp"
#include "simd/prefetch.hpp"

namespace sameside::SAMESIDE_ISA {

template <class T>
SAMESIDE_INLINE bool are_wrapped(const PointBlock<T>& points) {
  // One comparison does for both ends, at the price of wrapping a block that holds -180.
  Mask<double> is_off = abs(Doubles::load(points.x)) >= 180.0;
#pragma GCC unroll 8
  for (std::size_t i = Doubles::size; i < points.size; i += Doubles::size)
    is_off = is_off | (abs(Doubles::load(points.x + i)) >= 180.0);
  return bits(is_off) == 0;
}

/// Calls `run` on the block with its longitudes wrapped.
template <class T, class Run>
[[gnu::noinline]] void run_wrapped(const PointBlock<T>& points, const Run& run) {
  alignas(64) T x[max_block_size];
  const T* const from = points.x;
  Mask<double> is_huge = Doubles(0.0) > 0.0;
  for (std::size_t i = 0, size = whole_steps(points.size); i < size; i += Doubles::size) {
    const Doubles given = Doubles::load(from + i);
    const Doubles rest = given - formula::round_to_whole(given * (1.0 / 360)) * 360.0;
    select(rest >= 180.0, rest - 360.0, select(rest < -180.0, rest + 360.0, rest))
        .store_result(x + i);
    is_huge = is_huge | (abs(given) > formula::max_quick_degrees);
  }
  for (std::size_t i = 0; bits(is_huge) != 0 && i < whole_steps(points.size); ++i)
    x[i] = static_cast<T>(math::wrapped_longitude(from[i]));
  // All of the next block is read at its start, so the search prefetches that far ahead.
  Lookahead ahead = points.ahead;
  if (ahead.step_bytes == block_step * sizeof(T)) {
    for (std::uintptr_t& address : ahead.addresses) address += sizeof(x) - prefetch_distance;
  }
  run(PointBlock<T>{x, points.y, points.size, ahead});
}

/// For work that may be done twice. Most blocks need no wrapping, and checking that is cheapest
/// once the work has brought them into the cache.
template <class T, class Run>
SAMESIDE_INLINE void run_on_map(const PointBlock<T>& points, const Run& run) {
  const PointBlock<T> start{points.x, points.y, at_most(points.size, 8 * block_step)};
  if (are_wrapped(start)) {
    run(points);
    if (are_wrapped(points)) return;
  }
  run_wrapped(points, run);
}

}  // namespace sameside::SAMESIDE_ISA
