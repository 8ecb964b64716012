// What generic arithmetic needs of a plain double, and a few operations on bits. simd/lanes has the
// same names for its lanes.
#pragma once

#include <cstdint>
#include <limits>

#include "base/inline.hpp"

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

SAMESIDE_INLINE int count_bits(std::uint64_t bits) {
#if defined(__x86_64__) && !defined(__POPCNT__)
  // The builtin would be a library call here.
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  return static_cast<int>((((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56);
#else
  return __builtin_popcountll(bits);
#endif
}

/// Packs eight bytes that are each 0 or 1 into eight bits. Byte k becomes bit k.
SAMESIDE_INLINE std::uint8_t pack_low_bits(std::uint64_t eight) {
  static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "bytes are read eight at a time");
  // The product moves bit 0 of byte k to bit 56 + k.
  return static_cast<std::uint8_t>((eight * 0x0102040810204080) >> 56);
}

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
