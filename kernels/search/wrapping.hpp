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
SAMESIDE_INLINE Mask<double> are_off_map(const PointBlock<T>& points, std::size_t i) {
  const Doubles x = Doubles::load(points.x + i);
  return (x >= 180.0) | (x < -180.0) | (abs(Doubles::load(points.y + i)) > 90.0);
}

template <class T>
SAMESIDE_INLINE bool are_on_map(const PointBlock<T>& points, std::size_t stride = Doubles::size) {
  Mask<double> is_off = are_off_map(points, 0);
#pragma GCC unroll 4
  for (std::size_t i = stride; i < points.size; i += stride)
    is_off = is_off | are_off_map(points, i);
  return bits(is_off) == 0;
}

/// Calls `run(first, part)` for parts of the block with their longitudes wrapped. A point that is
/// not on the globe becomes NaN.
template <class T, class Run>
[[gnu::noinline]] void run_wrapped(const PointBlock<T>& points, const Run& run) {
  constexpr std::size_t most = 256;
  alignas(64) T x[most], y[most];
  for (std::size_t first = 0; first < points.size; first += most) {
    const std::size_t size = at_most(points.size - first, most);
    for (std::size_t i = 0; i < whole_steps(size); i += Doubles::size) {
      const Doubles given = Doubles::load(points.x + first + i),
                    latitude = Doubles::load(points.y + first + i);
      prefetch_address(reinterpret_cast<std::uintptr_t>(points.x + first + i) + sizeof(x));
      prefetch_address(reinterpret_cast<std::uintptr_t>(points.y + first + i) + sizeof(y));
      const Doubles rest = given - formula::round_to_whole(given * (1.0 / 360)) * 360.0;
      select(rest >= 180.0, rest - 360.0, select(rest < -180.0, rest + 360.0, rest))
          .store_result(x + i);
      select(abs(latitude) <= 90.0, latitude, Doubles(not_a_number)).store_result(y + i);
      for (unsigned huge = bits(abs(given) > formula::max_quick_degrees); huge != 0;
           huge &= huge - 1)
        x[i + __builtin_ctz(huge)] =
            static_cast<T>(math::wrapped_longitude(points.x[first + i + __builtin_ctz(huge)]));
    }
    run(first, PointBlock<T>{x, y, size});
  }
}

/// For work that may be done twice. Most blocks need no wrapping, and checking that is cheapest
/// once the work has brought them into the cache.
template <class T, class Run>
SAMESIDE_INLINE void run_on_map(const PointBlock<T>& points, const Run& run) {
  if (are_on_map(points, 20 * block_step)) {
    run(0, points);
    if (are_on_map(points)) return;
  }
  run_wrapped(points, run);
}

}  // namespace sameside::SAMESIDE_ISA
