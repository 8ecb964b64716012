// Stage one: plain floating point, with a forward error bound that the compiler derives.
//
// Let u be the unit roundoff. `magnitude` is the same expression with every term made positive.
// A sum adds one rounding to the worse of its operands, and a product adds one to both together,
// so after r roundings |value - exact| <= ((1 + u)^r - 1) * magnitude. The bound (r + 1) * u also
// covers the higher-order terms and the roundings of `magnitude` itself, while 4 r^2 u < 1.
//
// Underflow: a product may also be off by half the least subnormal, which `underflow_guard` covers.
// Overflow and NaN make the bound infinite or NaN, so that nothing is certain.
#pragma once

#include <algorithm>
#include <limits>
#include <type_traits>

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"

namespace sameside::exact {

/// Any value from the least normal number up would do. These are larger, so that their products
/// stay normal, because subnormal arithmetic is slow on many CPUs.
template <class T>
inline constexpr T underflow_guard = std::is_same_v<T, float> ? T(0x1p-100) : T(0x1p-300);

/// `OneTerm`: the value is an input, a sum of two inputs, or a product of two of those, so
/// `magnitude` is |value|.
template <class N, int Roundings, int Degree, bool OneTerm>
struct Estimate {
  using Scalar = typename ScalarOf<N>::Type;
  static constexpr int degree = Degree;
  static constexpr Scalar relative_error =
      (Roundings + 1) * std::numeric_limits<Scalar>::epsilon() / 2;

  N value;
  N magnitude;

  [[nodiscard]] SAMESIDE_INLINE N guarded_magnitude() const {
    if constexpr (Degree == 1) {
      return magnitude;
    } else {
      return magnitude + N(underflow_guard<Scalar>);
    }
  }
  [[nodiscard]] SAMESIDE_INLINE N error_bound() const {
    return guarded_magnitude() * N(relative_error);
  }
  /// The exact result is not zero, and has the sign of `value`.
  [[nodiscard]] SAMESIDE_INLINE auto is_certain() const { return abs(value) > error_bound(); }
};

template <class N, int RA, int DA, bool OA, int RB, int DB, bool OB>
SAMESIDE_INLINE auto estimate_of_sum(N value, const Estimate<N, RA, DA, OA>& a,
                                     const Estimate<N, RB, DB, OB>& b) {
  constexpr bool one_term = RA + RB == 0;
  using Sum = Estimate<N, std::max(RA, RB) + 1, std::max(DA, DB), one_term>;
  return Sum{value, one_term ? abs(value) : a.magnitude + b.magnitude};
}

template <class N, int RA, int DA, bool OA, int RB, int DB, bool OB>
SAMESIDE_INLINE auto operator+(const Estimate<N, RA, DA, OA>& a, const Estimate<N, RB, DB, OB>& b) {
  return estimate_of_sum(a.value + b.value, a, b);
}

template <class N, int RA, int DA, bool OA, int RB, int DB, bool OB>
SAMESIDE_INLINE auto operator-(const Estimate<N, RA, DA, OA>& a, const Estimate<N, RB, DB, OB>& b) {
  return estimate_of_sum(a.value - b.value, a, b);
}

template <class N, int RA, int DA, bool OA, int RB, int DB, bool OB>
SAMESIDE_INLINE auto operator*(const Estimate<N, RA, DA, OA>& a, const Estimate<N, RB, DB, OB>& b) {
  constexpr bool one_term = OA && OB && DA + DB == 2;
  const N value = a.value * b.value;
  return Estimate<N, RA + RB + 1, DA + DB, one_term>{
      value, one_term ? abs(value) : a.guarded_magnitude() * b.guarded_magnitude()};
}

/// Evaluates a polynomial of numbers and vectors.
template <class Polynomial, class... Arguments>
SAMESIDE_INLINE auto estimate(const Polynomial& polynomial, const Arguments&... arguments) {
  constexpr auto input = []<class N>(const N& number) SAMESIDE_INLINE_LAMBDA {
    return Estimate<N, 0, 1, true>{number, abs(number)};
  };
  return polynomial(each(input, arguments)...);
}

}  // namespace sameside::exact
