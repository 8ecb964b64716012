// Exact signs and accurate ratios of polynomials in finite doubles, one element at a time.
#pragma once

#include "math/exact/estimate.hpp"
#include "math/exact/refined.hpp"
#include "math/exact/term.hpp"
#include "math/exact/wide.hpp"

namespace sameside::exact {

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

/// Of two terms, the second not zero. Within 2^-40, relatively.
template <class Over, class Under>
[[gnu::noinline]] Scaled quotient(const Over& over, const Under& under) {
  if (const Approximation<double> a = over(quickly), b = under(quickly);
      a.is_accurate() && b.is_accurate()) {
    return {a.value / b.value, 0};
  }
  if (const Approximation<double> a = over(carefully), b = under(carefully);
      a.is_accurate_or_zero() && b.is_accurate()) {
    return {a.value / b.value, 0};
  }
  return wide_quotient(over(exactly).view(), under(exactly).view());
}

/// The same, unless it is out of the normal range.
template <class Over, class Under>
double ratio(const Over& over, const Under& under) {
  return quotient(over, under).value();
}

/// The square root of a ratio that may itself be out of range.
template <class Over, class Under>
double root_of_ratio(const Over& over, const Under& under) {
  const Scaled square = quotient(over, under);
  // Exponents are whole limbs, so even.
  return Scaled{sqrt(square.fraction), square.exponent / 2}.value();
}

}  // namespace sameside::exact
