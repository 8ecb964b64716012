// Small steps on points. Like all of formulas/, they have no branch and take doubles or SIMD lanes.
// The references and the SIMD kernels run this same source, which is why they round alike.
#pragma once

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"

namespace sameside::formula {

template <class Conditions>
SAMESIDE_INLINE auto on_every_axis(const Conditions& conditions) {
  return fold(SAMESIDE_OF_TWO(both(p, q)), conditions);
}

template <class V>
SAMESIDE_INLINE auto equal(const V& a, const V& b) {
  return on_every_axis(each(SAMESIDE_OF_TWO(p == q), a, b));
}

template <class V>
SAMESIDE_INLINE auto is_zero(const V& v) {
  return on_every_axis(each(SAMESIDE_OF_ONE(p == 0.0), v));
}

template <class V>
SAMESIDE_INLINE auto all_finite(const V& v) {
  return on_every_axis(each(SAMESIDE_OF_ONE(is_finite(p)), v));
}

/// By x, and then by y. Along a line this is the order of its points.
template <class N>
SAMESIDE_INLINE auto precedes(const Vec2<N>& a, const Vec2<N>& b) {
  return either(a.x < b.x, both(a.x == b.x, a.y < b.y));
}

template <class Condition, class V>
SAMESIDE_INLINE V choose(const Condition& condition, const V& set, const V& clear) {
  return each(SAMESIDE_OF_TWO(select(condition, p, q)), set, clear);
}

template <class V>
SAMESIDE_INLINE V lower(const V& a, const V& b) {
  return each(SAMESIDE_OF_TWO(min(p, q)), a, b);
}
template <class V>
SAMESIDE_INLINE V upper(const V& a, const V& b) {
  return each(SAMESIDE_OF_TWO(max(p, q)), a, b);
}
template <class V>
SAMESIDE_INLINE auto all_at_most(const V& a, const V& b) {
  return on_every_axis(each(SAMESIDE_OF_TWO(p <= q), a, b));
}

/// Whether v is in the box with the opposite corners a and b.
template <class V>
SAMESIDE_INLINE auto in_box(const V& v, const V& a, const V& b) {
  return both(all_at_most(lower(a, b), v), all_at_most(v, upper(a, b)));
}
template <class V>
SAMESIDE_INLINE V clamp_to_box(const V& v, const V& a, const V& b) {
  return lower(upper(v, lower(a, b)), upper(a, b));
}
template <class V>
SAMESIDE_INLINE auto boxes_meet(const V& a, const V& b, const V& c, const V& d) {
  return both(all_at_most(lower(a, b), upper(c, d)), all_at_most(lower(c, d), upper(a, b)));
}

/// Exactly a at t = 0, and b at t = 1.
template <class V, class N>
SAMESIDE_INLINE V along(const V& a, const V& b, const N& t) {
  return choose(t == 1.0, b, a + (b - a) * t);
}

/// A point and the eight around it, nearest first.
inline constexpr Vec2<double> neighbours[] = {{0, 0}, {1, 0},   {-1, 0}, {0, 1}, {0, -1},
                                              {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};

/// Whether a squared length is so far from underflow and overflow that two can be multiplied. SIMD
/// kernels leave all others to the reference.
template <class N>
SAMESIDE_INLINE auto is_moderate(const N& square) {
  return both(square > 0x1p-500, square < 0x1p500);
}

}  // namespace sameside::formula
