// What generic arithmetic needs of a plain double. simd/lanes has the same names for its lanes.
#pragma once

#include <limits>

#include "core/inline.hpp"

namespace sameside {

inline constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// The type of one lane of N.
template <class N>
struct ScalarOf {
  using Type = typename N::Scalar;
};
template <>
struct ScalarOf<double> {
  using Type = double;
};

SAMESIDE_INLINE double abs(double a) { return __builtin_fabs(a); }
SAMESIDE_INLINE double sqrt(double a) { return __builtin_sqrt(a); }
SAMESIDE_INLINE double min(double a, double b) { return a < b ? a : b; }
SAMESIDE_INLINE double max(double a, double b) { return a > b ? a : b; }
SAMESIDE_INLINE bool is_finite(double a) { return abs(a) < infinity; }
SAMESIDE_INLINE double select(bool condition, double set, double clear) {
  return condition ? set : clear;
}
SAMESIDE_INLINE bool both(bool a, bool b) { return a && b; }
SAMESIDE_INLINE bool either(bool a, bool b) { return a || b; }

/// a * b - product, exactly, where `product` is a * b rounded and nothing leaves the normal range.
/// Dekker's method: halves of 26 bits multiply without rounding.
template <class N>
SAMESIDE_INLINE N product_error(const N& a, const N& b, const N& product) {
  const auto upper_half = [](const N& value) SAMESIDE_INLINE_LAMBDA {
    const N scaled = value * N(0x1p27 + 1);
    return scaled - (scaled - value);
  };
  const N a_high = upper_half(a);
  const N b_high = upper_half(b);
  const N a_low = a - a_high;
  const N b_low = b - b_high;
  return (((a_high * b_high - product) + a_high * b_low) + a_low * b_high) + a_low * b_low;
}

}  // namespace sameside
