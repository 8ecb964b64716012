// What `classify_rings` says of a ring.
#pragma once

#include <cstdint>

#include "core/inline.hpp"

namespace sameside::ring_code {

inline constexpr std::uint8_t counter_clockwise = 1;
inline constexpr std::uint8_t clockwise = 2;
inline constexpr std::uint8_t convex = 4;
/// Every vertex is on one line.
inline constexpr std::uint8_t flat = 8;
inline constexpr std::uint8_t non_finite = 16;

SAMESIDE_INLINE int winding(std::uint8_t code) {
  return (code & counter_clockwise) - (code & clockwise) / clockwise;
}

}  // namespace sameside::ring_code
