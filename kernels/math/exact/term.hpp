// A polynomial bound to its arguments, and the one test of when its value is accurate enough.
// Scalar and SIMD code apply that test alike, so an element takes the same stage on every path.
#pragma once

#include <type_traits>

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "math/exact/estimate.hpp"
#include "math/exact/refined.hpp"

namespace sameside::exact {

/// `term(stage)` evaluates it `quickly`, `carefully` or `exactly`. It refers to its arguments.
template <class Polynomial, class... Arguments>
SAMESIDE_INLINE auto term(const Polynomial& polynomial, const Arguments&... arguments) {
  return [&](const auto& stage) SAMESIDE_INLINE_LAMBDA { return stage(polynomial, arguments...); };
}

template <class N>
struct Approximation {
  N value;
  N error;

  /// Within 2^-42 of the truth, relatively, and so far from the ends of the range that a ratio of
  /// two is moderate. A tighter limit would send more elements to the slower stages.
  [[nodiscard]] SAMESIDE_INLINE auto is_accurate() const {
    const N size = abs(value);
    return both(size > error * N(0x1p42) + N(0x1p-250), size < N(0x1p250));
  }
  [[nodiscard]] SAMESIDE_INLINE auto is_accurate_or_zero() const {
    return either(is_accurate(), abs(value) + error == N(0.0));
  }
};

/// Stage one: doubles, with an error bound.
inline constexpr auto quickly = []<class Polynomial>(const Polynomial& polynomial,
                                                     const auto&... inputs) SAMESIDE_INLINE_LAMBDA {
  if constexpr (requires { typename Polynomial::Root; }) {
    // A root v within e gives a square within (2 |v| + e) e. The roundings of the square and of
    // its sum are at most 3 u v^2, which one more |v| e covers.
    const auto root = estimate(typename Polynomial::Root{}, inputs...);
    const auto square = squared(each(SAMESIDE_OF_ONE(p.value), root));
    const auto error =
        sum(each(SAMESIDE_OF_ONE((abs(p.value) * 3.0 + p.error_bound()) * p.error_bound()), root));
    return Approximation<std::remove_const_t<decltype(square)>>{square, error};
  } else {
    const auto quick = estimate(polynomial, inputs...);
    return Approximation<decltype(quick.value)>{quick.value, quick.error_bound()};
  }
};

/// Stage two: double-double.
inline constexpr auto carefully = [](const auto&... term) SAMESIDE_INLINE_LAMBDA {
  const auto refined = refine(term...);
  return Approximation<decltype(refined.high)>{refined.high, refined.error};
};

}  // namespace sameside::exact
