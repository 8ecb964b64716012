// scalar/path.hpp across lanes.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/cell_index.hpp"
#include "simd/lanes/lanes.hpp"
#include "simd/locate_in_cells.hpp"
#include "simd/prefetch.hpp"
#include "simd/run_test.hpp"

namespace sameside::SAMESIDE_ISA {

struct Path {
  using Numbers = Doubles;
  static constexpr std::size_t width = Doubles::size;

  SAMESIDE_INLINE static Doubles load(const double* from) { return Doubles::load(from); }
  SAMESIDE_INLINE static void store(Doubles numbers, double* to) { numbers.store(to); }
  SAMESIDE_INLINE static unsigned bits_of(Mask<double> mask) { return bits(mask); }

  SAMESIDE_INLINE static std::size_t list_bits(unsigned byte, std::uint32_t base,
                                               std::uint32_t* to) {
    for (std::size_t k = 0; k < 8; ++k) to[k] = base + bit_places.of[byte][k];
    return count_bits(byte);
  }

  SAMESIDE_INLINE static std::size_t list_marked(const std::uint8_t* bytes, std::size_t size,
                                                 std::uint16_t* to) {
    return SAMESIDE_ISA::list_marked(bytes, size, to);
  }

  SAMESIDE_INLINE static unsigned overlapping(const float* lows, const float* highs, float bottom,
                                              float top) {
    using Floats = Lanes<float>;
    unsigned found = 0;
    for (std::size_t k = 0; k < block_step; k += Floats::size)
      found |= bits((Floats::load(lows + k) <= top) & (Floats::load(highs + k) >= bottom)) << k;
    return found;
  }

  SAMESIDE_INLINE static std::uint32_t first_least(const double* numbers, unsigned present) {
    Doubles least = infinity;
    for (std::size_t k = 0; k < 8; k += width)
      least = min(least, select(Mask<double>{native::from_bits(present >> k)}, load(numbers + k),
                                Doubles(infinity)));
    least = native::least_lane(least.raw);
    unsigned equal = 0;
    for (std::size_t k = 0; k < 8; k += width) equal |= bits(load(numbers + k) == least) << k;
    return __builtin_ctz(equal & present);
  }

  template <class T>
  SAMESIDE_INLINE static void find_bins(const GridAxis& axis, const T* coordinates,
                                        std::uint32_t* bins) {
    prefetch_ahead(coordinates);
    for (std::size_t k = 0; k < block_step; k += Words::size)
      slots(axis, coordinates + k).store_unaligned(bins + k);
  }

  SAMESIDE_INLINE static scalar::RunTally test_run(const double* x, const double* y,
                                                   const EdgeRun& run, Vec2<double> p) {
    const RunHits hits = quick_hits<RunLength::often_short>(x, y, run, {p.x, p.y});
    if ((run.edges & ~hits.sure) != 0) [[unlikely]]
      return test_run_carefully(x, y, run, p);
    return {hits.winding(run), false};
  }
};

}  // namespace sameside::SAMESIDE_ISA
