// What a point-in-region kernel says of a point. Every boundary rule derives from these bits.
#pragma once

#include <cstdint>

#include "core/inline.hpp"

namespace sameside::region_code {

/// The rings fill p + (e, e^2) for a vanishing e > 0.
inline constexpr std::uint8_t filled = 1;
inline constexpr std::uint8_t on_edge = 2;
/// Set only for inverted queries, the one case where such a point differs from one outside.
inline constexpr std::uint8_t non_finite = 4;

/// The bits of a winding number that make it filled.
SAMESIDE_INLINE std::int32_t winding_mask(bool non_zero) { return non_zero ? -1 : 1; }

SAMESIDE_INLINE std::uint8_t from(std::int64_t winding, bool touches, bool non_zero) {
  return ((winding & winding_mask(non_zero)) != 0 ? filled : 0) | (touches ? on_edge : 0);
}

}  // namespace sameside::region_code
