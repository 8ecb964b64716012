// For each value of a byte, the numbers of its set bits in ascending order, and then zeros.
#pragma once

#include <cstdint>

namespace sameside::SAMESIDE_ISA {

template <class Number>
struct SetBits {
  alignas(16) Number of[256][8]{};

  consteval SetBits() {
    for (unsigned byte = 0; byte < 256; ++byte) {
      unsigned found = 0;
      for (Number bit = 0; bit < 8; ++bit) {
        if ((byte >> bit & 1) != 0) of[byte][found++] = bit;
      }
    }
  }
};
inline constexpr SetBits<std::uint8_t> set_bit_numbers;

}  // namespace sameside::SAMESIDE_ISA
