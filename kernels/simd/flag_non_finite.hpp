#pragma once

#include <cstddef>

#include "core/block.hpp"
#include "core/region_code.hpp"
#include "simd/lanes/lanes.hpp"
#include "simd/position_queue.hpp"

namespace sameside::SAMESIDE_ISA {

template <class T>
void flag_non_finite(const Block<T>& block) {
  using L = Lanes<T>;
  PositionQueue::Storage positions;
  StepBits steps;
  for (std::size_t first = 0; first < block.size; first += block_step) {
    unsigned step_bits = 0;
    for (std::size_t i = 0; i < block_step; i += L::size) {
      const Mask<T> finite =
          is_finite(L::load(block.in[0] + first + i)) & is_finite(L::load(block.in[1] + first + i));
      step_bits |= bits(~finite) << i;
    }
    steps[first / block_step] = static_cast<std::uint16_t>(step_bits);
  }
  const std::size_t count = list_steps(steps, block.size, positions);
  for (std::size_t k = 0; k < count; ++k) block.codes[positions[k]] = region_code::non_finite;
}

}  // namespace sameside::SAMESIDE_ISA
