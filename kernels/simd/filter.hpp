// Exact signs and accurate ratios across lanes. A filter answers for the lanes that it can certify
// and clears the rest from `certain`; those go to the next filter, or to the scalar
// reference.
#pragma once

#include <cstddef>

#include "base/vec.hpp"
#include "math/exact/estimate.hpp"
#include "math/exact/refined.hpp"
#include "math/exact/term.hpp"
#include "math/formulas/points.hpp"
#include "math/formulas/trigonometry.hpp"
#include "simd/lanes/lanes.hpp"

namespace sameside::SAMESIDE_ISA {

using exact::term;

template <class T>
struct Signs {
  Mask<T> positive;
  Mask<T> negative;
  Mask<T> zero;

  /// -1, 0 or 1.
  [[nodiscard]] SAMESIDE_INLINE Lanes<T> number() const {
    return value_or_zero(positive, T(1)) | value_or_zero(negative, T(-1));
  }
  SAMESIDE_INLINE friend Mask<T> agree(const Signs& a, const Signs& b) {
    return (a.positive & b.positive) | (a.negative & b.negative);
  }
  SAMESIDE_INLINE friend Mask<T> oppose(const Signs& a, const Signs& b) {
    return (a.positive & b.negative) | (a.negative & b.positive);
  }
};

/// The same for a number that is never zero, which makes each step cheaper.
template <class T>
struct StrictSigns {
  Lanes<T> value;
  Mask<T> positive = value > T(0);
  Mask<T> negative = value < T(0);
  Mask<T> zero = Mask<T>::none();

  [[nodiscard]] SAMESIDE_INLINE Lanes<T> number() const { return (value & T(-0.0)) | T(1); }
  SAMESIDE_INLINE friend Mask<T> agree(const StrictSigns& a, const StrictSigns& b) {
    return (a.value ^ (b.value & T(-0.0))) > T(0);
  }
  SAMESIDE_INLINE friend Mask<T> oppose(const StrictSigns& a, const StrictSigns& b) {
    return (a.value ^ (b.value & T(-0.0))) < T(0);
  }
};

template <class T>
struct Filter {
  /// Bit i is set if output column i is wanted. A kernel may return anything for the others.
  unsigned outputs = 0;
  Mask<T> certain = ~Mask<T>::none();

  [[nodiscard]] SAMESIDE_INLINE bool wants(std::size_t first, std::size_t count = 1) const {
    return (outputs >> first & ((1U << count) - 1)) != 0;
  }
  /// Gives up the lanes where the condition fails.
  SAMESIDE_INLINE void require(Mask<T> condition) { certain = certain & condition; }
  SAMESIDE_INLINE void require(Mask<T> condition, Mask<T> where) { require(condition | ~where); }
  /// Gives up the lanes where the point overflowed, and returns the point.
  template <class V>
  SAMESIDE_INLINE V finite(const V& point, Mask<T> where) {
    require(is_finite(sum(point)), where);
    return point;
  }
};

/// It is certain only of signs that clear the floating-point error bound, so never of a zero.
template <class T>
struct FastFilter : Filter<T> {
  static constexpr bool sees_zeros = false;

  template <class Polynomial, class... Arguments>
  SAMESIDE_INLINE StrictSigns<T> sign(const Polynomial& polynomial, const Arguments&... arguments) {
    const auto quick = exact::estimate(polynomial, arguments...);
    this->require(abs(quick.value) > bound_of(quick));
    return {quick.value};
  }

  /// The error bound. A fused multiply-add may change it slightly, which changes only the stage
  /// that finds the sign.
  template <class Estimate>
  SAMESIDE_INLINE static Lanes<T> bound_of(const Estimate& quick, T factor = 1) {
    return multiply_add(quick.magnitude, Lanes<T>(factor * quick.relative_error),
                        Lanes<T>(exact::underflow_guard<T>));
  }

  /// As exact::ratio, in the lanes of `where`.
  template <class Numerator, class Denominator>
  SAMESIDE_INLINE Lanes<T> ratio(const Numerator& numerator, const Denominator& denominator,
                                 Mask<T> where) {
    const auto a = numerator(exact::quickly);
    const auto b = denominator(exact::quickly);
    this->require(a.is_accurate() & b.is_accurate(), where);
    return a.value / b.value;
  }
};

/// Whether every coordinate is an integer. It may wrongly say no above 2^51.
template <class V>
SAMESIDE_INLINE Mask<double> is_whole(const V& v) {
  return formula::on_every_axis(each(SAMESIDE_OF_ONE(formula::round_to_whole(p) == p), v));
}

/// Certifies nearly all finite input of ordinary magnitude.
struct RefinedFilter : Filter<double> {
  static constexpr bool sees_zeros = true;

  template <class Polynomial, class... Arguments>
  Signs<double> sign(const Polynomial& polynomial, const Arguments&... arguments) {
    const auto quick = exact::estimate(polynomial, arguments...);
    Mask<double> is_proved = quick.is_certain();
    Lanes<double> value = quick.value;
    // Whole numbers add and multiply without rounding, as long as they stay below 2^53.
    if (any(certain & ~is_proved))
      is_proved = is_proved | ((is_whole(arguments) & ...) & (quick.magnitude < 0x1p52));
    if (any(certain & ~is_proved)) {
      const auto refined = exact::refine(polynomial, arguments...);
      value = select(is_proved, value, refined.high);
      require(is_proved | refined.is_certain());
    }
    return {value > 0.0, value < 0.0, value == 0.0};
  }

  template <class Numerator, class Denominator>
  Lanes<double> ratio(const Numerator& numerator, const Denominator& denominator,
                      Mask<double> where) {
    const auto a = numerator(exact::quickly);
    const auto b = denominator(exact::quickly);
    const Mask<double> accurate = a.is_accurate() & b.is_accurate();
    if (!any(certain & where & ~accurate)) return a.value / b.value;
    const auto fine_a = numerator(exact::carefully);
    const auto fine_b = denominator(exact::carefully);
    require(accurate | (fine_a.is_accurate_or_zero() & fine_b.is_accurate()), where);
    return select(accurate, a.value, fine_a.value) / select(accurate, b.value, fine_b.value);
  }
};

}  // namespace sameside::SAMESIDE_ISA
