// Exact signs across lanes. A judge answers for the lanes that it can certify and notes the rest,
// which the kernel then hands to a more careful judge, or to the scalar reference.
#pragma once

#include "exact/estimate.hpp"
#include "exact/refined.hpp"
#include "simd/lanes/lanes.hpp"

namespace sameside::SAMESIDE_ISA {

/// Neither means zero.
template <class T>
struct Signs {
  Mask<T> positive;
  Mask<T> negative;

  [[nodiscard]] SAMESIDE_INLINE Mask<T> zero() const { return ~(positive | negative); }
};

/// Certifies no zero and no near miss.
template <class T>
struct QuickJudge {
  Mask<T> sure = ~Mask<T>::none();

  template <class Polynomial, class... Arguments>
  SAMESIDE_INLINE Signs<T> sign(const Polynomial& polynomial, const Arguments&... arguments) {
    const auto quick = exact::estimate(polynomial, arguments...);
    sure = sure & quick.is_certain();
    const Mask<T> positive = quick.value > T(0);
    return {positive, ~positive};
  }
};

/// Certifies nearly all finite input of ordinary magnitude.
struct CarefulJudge {
  Mask<double> sure = ~Mask<double>::none();

  template <class Polynomial, class... Arguments>
  SAMESIDE_INLINE Signs<double> sign(const Polynomial& polynomial, const Arguments&... arguments) {
    const auto quick = exact::estimate(polynomial, arguments...);
    const Mask<double> certain = quick.is_certain();
    Lanes<double> value = quick.value;
    if (!all(certain)) {
      const auto refined = exact::refine(polynomial, arguments...);
      value = select(certain, value, refined.high);
      sure = sure & (certain | refined.is_certain());
    }
    return {value > 0.0, value < 0.0};
  }
};

}  // namespace sameside::SAMESIDE_ISA
