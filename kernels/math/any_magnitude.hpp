// Steps that stay right where plain arithmetic would overflow or underflow.
// On moderate input each is exactly the plain formula, which is all that the SIMD kernels run.
#pragma once

#include <cmath>

#include "base/numbers.hpp"
#include "base/vec.hpp"
#include "math/exact/wide.hpp"
#include "math/formulas/points.hpp"

namespace sameside::math {

using formula::all_finite;

/// The binary exponent of the largest coordinate. The vector is not zero.
template <class V>
int exponent_of(const V& v) {
  return std::ilogb(fold([](double p, double q) { return max(abs(p), abs(q)); }, v));
}

/// The same direction, with a moderate squared length. Not for the zero vector.
template <class V>
V moderated(const V& v) {
  if (formula::is_moderate(squared(v))) return v;
  return each([exponent = exponent_of(v)](double p) { return std::ldexp(p, -exponent); }, v);
}

template <class V>
double distance_between(const V& a, const V& b) {
  const V v = b - a;
  if (formula::is_moderate(squared(v)) || formula::is_zero(v) || !all_finite(v))
    return sqrt(squared(v));
  return std::ldexp(sqrt(squared(moderated(v))), exponent_of(v));
}

/// `origin + delta * t`, also where t or the product is out of range. `half_delta` stands in for a
/// step that overflowed.
template <class V>
V advance(const V& origin, const V& delta, const V& half_delta, exact::Scaled t) {
  const auto on_axis = [t, rounded = t.value()](double from, double whole, double half) {
    if (std::isnormal(rounded) && is_finite(whole * rounded)) return from + whole * rounded;
    int exponent = 0;
    const double fraction = std::frexp(is_finite(whole) ? whole : half, &exponent) * t.fraction;
    exponent += t.exponent + (is_finite(whole) ? 0 : 1);
    const double move = std::ldexp(fraction, exponent);
    return is_finite(move) ? from + move : (from / 2 + std::ldexp(fraction, exponent - 1)) * 2;
  };
  return each(on_axis, origin, delta, half_delta);
}

template <class V>
V advance(const V& origin, const V& direction, exact::Scaled t) {
  return advance(origin, direction, direction * 0.5, t);
}

/// Exactly a at t = 0, and b at t = 1.
template <class V>
V along(const V& a, const V& b, exact::Scaled t) {
  return t.value() == 1 ? b : advance(a, b - a, b * 0.5 - a * 0.5, t);
}

}  // namespace sameside::math
