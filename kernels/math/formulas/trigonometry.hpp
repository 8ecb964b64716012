// Taylor series in a fixed order: the C library's functions give different bits on different CPUs.
#pragma once

#include <cstddef>

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"

namespace sameside::formula {

template <std::size_t Terms>
struct Series {
  double coefficient[Terms];

  /// The even and the odd terms are summed apart, which halves the latency.
  template <class N>
  SAMESIDE_INLINE N operator()(const N& x) const {
    static_assert(Terms % 2 == 1);
    const N square = x * x;
    N even = coefficient[Terms - 1];
    N odd = coefficient[Terms - 2];
#pragma GCC unroll 8
    for (std::size_t i = Terms - 3; i > 0; i -= 2) {
      even = even * square + coefficient[i];
      odd = odd * square + coefficient[i - 1];
    }
    return (odd * x + even * square) + coefficient[0];
  }
};

/// The coefficients (-1)^i / (2 i + Shift)!, of a series in the angle's square.
template <std::size_t Terms, int Shift>
consteval Series<Terms> alternating_factorials() {
  Series<Terms> series{};
  double factorial = 1;
  for (std::size_t i = 0; i < Terms; ++i) {
    series.coefficient[i] = (i % 2 == 0 ? 1 : -1) / factorial;
    factorial *= static_cast<double>((2 * i + Shift + 1) * (2 * i + Shift + 2));
  }
  return series;
}

/// sin(x) / x, for |x| <= pi / 2. The first term left out is below 2^-60.
template <class N>
SAMESIDE_INLINE N sinc(const N& x) {
  constexpr auto series = alternating_factorials<11, 1>();
  return series(x * x);
}

/// For |x| <= 0.2. The first term left out is below 2^-55 of the result.
template <class N>
SAMESIDE_INLINE N small_arctangent(const N& x) {
  constexpr Series<11> series{{1, -1.0 / 3, 1.0 / 5, -1.0 / 7, 1.0 / 9, -1.0 / 11, 1.0 / 13,
                               -1.0 / 15, 1.0 / 17, -1.0 / 19, 1.0 / 21}};
  return x * series(x * x);
}

/// To the nearest whole number, for |x| < 2^51.
template <class N>
SAMESIDE_INLINE N round_to_whole(const N& x) {
  return (x + 0x1.8p52) - 0x1.8p52;
}

/// (cos, sin) of whole quarter turns plus `rest` radians, |rest| <= pi / 4 or barely more. The
/// first terms left out are below 2^-58.
template <class N>
SAMESIDE_INLINE Vec2<N> direction_of(const N& quarters, const N& rest) {
  constexpr auto cosine = alternating_factorials<9, 0>();
  constexpr auto sine = alternating_factorials<9, 1>();
  const N cos = cosine(rest * rest);
  const N sin = sine(rest * rest) * rest;
  // From -2 to 2.
  const N quadrant = quarters - round_to_whole(quarters * 0.25) * 4.0;
  const auto is_odd = abs(quadrant) == 1.0;
  const N sign = select(is_odd, quadrant, N(1.0) - abs(quadrant));
  return Vec2<N>{select(is_odd, -sin, cos), select(is_odd, cos, sin)} * sign;
}

inline constexpr double max_quick_degrees = 0x1p45;
inline constexpr double max_quick_radians = 0x1p20;

template <class N>
SAMESIDE_INLINE Vec2<N> direction_of_degrees(const N& angle) {
  constexpr double radians_per_degree = 0x1.1df46a2529d39p-6;
  const N quarters = round_to_whole(angle * (1.0 / 90));
  return direction_of(quarters, (angle - quarters * 90.0) * radians_per_degree);
}

template <class N>
SAMESIDE_INLINE Vec2<N> direction_of_radians(const N& angle) {
  // pi / 2 in two parts. The first has 33 bits, so its product with `quarters` is exact.
  constexpr double quarter_high = 0x1.921fb544p0;
  constexpr double quarter_low = 0x1.0b4611a626331p-34;
  const N quarters = round_to_whole(angle * (1 / quarter_high));
  return direction_of(quarters, (angle - quarters * quarter_high) - quarters * quarter_low);
}

}  // namespace sameside::formula
