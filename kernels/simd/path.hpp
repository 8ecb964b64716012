// scalar/path.hpp across lanes.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/edge_run.hpp"
#include "core/set_index.hpp"
#include "simd/lanes/lanes.hpp"
#include "simd/position_queue.hpp"
#include "simd/run_test.hpp"
#include "simd/set_places.hpp"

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
  SAMESIDE_INLINE static void find_places(const SetIndex& index, const Block<T>& block,
                                          std::uint32_t* places, std::int32_t* owners) {
    SAMESIDE_ISA::find_places(index, block, places, owners);
  }

  template <class T>
  SAMESIDE_INLINE static void test_runs(const RunsView& view, const Block<T>& block,
                                        RunTests& tests) {
    SAMESIDE_ISA::test_runs(view, block, tests);
  }
};

}  // namespace sameside::SAMESIDE_ISA
