// Exact signs and accurate ratios of polynomials in finite doubles, one element at a time.
#pragma once

#include "math/exact/estimate.hpp"
#include "math/exact/refined.hpp"
#include "math/exact/term.hpp"
#include "math/exact/wide.hpp"

namespace sameside::exact {

/// The last stage: wide integers.
inline constexpr auto exactly = [](const auto&... term) { return evaluate_wide(term...); };

template <class Polynomial, class... Arguments>
[[gnu::noinline]] int wide_sign(const Polynomial& polynomial, const Arguments&... arguments) {
  return evaluate_wide(polynomial, arguments...).header.sign;
}

/// -1, 0 or 1.
template <class Polynomial, class... Arguments>
int sign(const Polynomial& polynomial, const Arguments&... arguments) {
  const auto quick = estimate(polynomial, arguments...);
  if (quick.is_certain()) return quick.value > 0 ? 1 : -1;
  return wide_sign(polynomial, arguments...);
}

/// The quotient of two terms, with a relative error of at most 2^-40. The divisor is not zero.
template <class Numerator, class Denominator>
[[gnu::noinline]] Scaled quotient(const Numerator& numerator, const Denominator& denominator) {
  if (const Approximation<double> a = numerator(quickly), b = denominator(quickly);
      a.is_accurate() && b.is_accurate()) {
    return {a.value / b.value, 0};
  }
  if (const Approximation<double> a = numerator(carefully), b = denominator(carefully);
      a.is_accurate_or_zero() && b.is_accurate()) {
    return {a.value / b.value, 0};
  }
  return wide_quotient(numerator(exactly).view(), denominator(exactly).view());
}

/// The quotient as a double, which may overflow or underflow.
template <class Numerator, class Denominator>
double ratio(const Numerator& numerator, const Denominator& denominator) {
  return quotient(numerator, denominator).value();
}

/// The square root of a ratio that may itself be out of range.
template <class Numerator, class Denominator>
double root_of_ratio(const Numerator& numerator, const Denominator& denominator) {
  const Scaled square = quotient(numerator, denominator);
  // The exponent is a multiple of 32, so halving it is exact.
  return Scaled{sqrt(square.fraction), square.exponent / 2}.value();
}

}  // namespace sameside::exact
