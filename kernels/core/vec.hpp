// Vectors of any kind of number: plain, SIMD lanes, or the exact stages' own.
// Results deduce their type, since those stages count roundings and degrees in it.
#pragma once

#include "core/inline.hpp"

namespace sameside {

template <class N>
struct Vec2 {
  N x, y;
};
template <class N>
Vec2(N, N) -> Vec2<N>;

template <class A, class B>
SAMESIDE_INLINE auto operator-(const Vec2<A>& a, const Vec2<B>& b) {
  return Vec2{a.x - b.x, a.y - b.y};
}

template <class A, class B>
SAMESIDE_INLINE auto cross(const Vec2<A>& a, const Vec2<B>& b) {
  return a.x * b.y - a.y * b.x;
}

/// `function` of a number, or of each coordinate of a vector.
template <class F, class N>
SAMESIDE_INLINE auto each(const F& function, const N& number) {
  return function(number);
}
template <class F, class N>
SAMESIDE_INLINE auto each(const F& function, const Vec2<N>& v) {
  return Vec2{function(v.x), function(v.y)};
}

}  // namespace sameside
