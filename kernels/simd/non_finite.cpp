#include <cstddef>

#include "base/region_code.hpp"
#include "simd/lanes/lanes.hpp"
#include "simd/position_list.hpp"
#include "simd/regions.hpp"

namespace sameside::SAMESIDE_ISA {

template <class T>
void flag_non_finite(const FlagNonFinite<T>& call) {
  using L = Lanes<T>;
  const PointBlock<T>& points = call.points;
  StepBits non_finite;
  for (std::size_t first = 0; first < points.size; first += block_step) {
    unsigned step_bits = 0;
    for (std::size_t i = 0; i < block_step; i += L::size) {
      const Mask<T> finite =
          is_finite(L::load(points.x + first + i)) & is_finite(L::load(points.y + first + i));
      step_bits |= bits(~finite) << i;
    }
    non_finite[first / block_step] = static_cast<std::uint16_t>(step_bits);
  }
  BlockPositions positions;
  const std::size_t count = list_steps(non_finite, points.size, positions);
  for (std::size_t k = 0; k < count; ++k) call.codes[positions[k]] = region_code::non_finite;
}
SAMESIDE_COMPILE_KERNEL(flag_non_finite, FlagNonFinite)

}  // namespace sameside::SAMESIDE_ISA
