// What a point-in-region kernel says of a point. Every boundary rule derives from these bits.
#pragma once

#include <cstdint>

#include "base/inline.hpp"
#include "sameside/locate.hpp"

namespace sameside::region_code {

/// The point is inside by the fill rule. For a point on an edge this says whether it would be
/// inside after a vanishingly small move to the right and a far smaller move up: to p + (e, e^2).
inline constexpr std::uint8_t filled = 1;
inline constexpr std::uint8_t on_edge = 2;
/// The point is NaN or infinite. Crops and inverted queries set this, so that inverting does not
/// make the point match.
inline constexpr std::uint8_t non_finite = 4;

/// A winding number is filled if it has any of these bits: any at all, or for even-odd the lowest.
SAMESIDE_INLINE std::int32_t winding_mask(bool non_zero) { return non_zero ? -1 : 1; }

SAMESIDE_INLINE std::uint8_t from_winding(std::int64_t winding, bool touches, bool non_zero) {
  return ((winding & winding_mask(non_zero)) != 0 ? filled : 0) | (touches ? on_edge : 0);
}

}  // namespace sameside::region_code

namespace sameside {

/// The region codes that count as contained. Bit c is set for the code c.
struct AcceptedCodes {
  unsigned set;

  SAMESIDE_INLINE static AcceptedCodes under(BoundaryRule rule) {
    using namespace region_code;
    return {1U << filled | (rule != BoundaryRule::open ? 1U << (filled | on_edge) : 0) |
            (rule == BoundaryRule::closed ? 1U << on_edge : 0)};
  }
  /// 1 or 0.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t has(std::uint32_t code) const {
    return set >> code & 1;
  }
};

}  // namespace sameside
