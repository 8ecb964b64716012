// Vectors of any kind of number: doubles, SIMD lanes, or the number types of math/exact/. Functions
// deduce their result type, because those number types change with every operation.
#pragma once

#include <cstddef>

#include "base/inline.hpp"

namespace sameside {

template <class N>
struct Vec2 {
  static constexpr std::size_t axes = 2;
  N x, y;
};
template <class N>
struct Vec3 {
  static constexpr std::size_t axes = 3;
  N x, y, z;
};
template <class N>
struct Vec4 {
  static constexpr std::size_t axes = 4;
  N x, y, z, w;
};
template <class N>
Vec2(N, N) -> Vec2<N>;
template <class N>
Vec3(N, N, N) -> Vec3<N>;
template <class N>
Vec4(N, N, N, N) -> Vec4<N>;

using V2 = Vec2<double>;
using V3 = Vec3<double>;
using V4 = Vec4<double>;

struct Circle {
  V2 center;
  double radius;
};

struct Triangle {
  V3 a, b, c;
};

/// A point as it is seen from above, where z is up.
SAMESIDE_INLINE V2 on_ground(const V3& p) { return {p.x, p.y}; }

/// Axis 0, 1 or 2 of a point.
SAMESIDE_INLINE double on_axis(const V3& p, std::size_t axis) {
  return axis == 0 ? p.x : (axis == 1 ? p.y : p.z);
}
/// The other two, in order.
SAMESIDE_INLINE V2 without_axis(const V3& p, std::size_t axis) {
  return {axis == 0 ? p.y : p.x, axis == 2 ? p.y : p.z};
}

template <class V>
concept Vector = V::axes >
1;

/// Applies `function` to numbers, or to vectors axis by axis, from x on.
template <class F, class First, class... Rest>
SAMESIDE_INLINE auto each(const F& function, const First& a, const Rest&... rest) {
  if constexpr (!Vector<First>) {
    return function(a, rest...);
  } else if constexpr (First::axes == 2) {
    return Vec2{function(a.x, rest.x...), function(a.y, rest.y...)};
  } else if constexpr (First::axes == 3) {
    return Vec3{function(a.x, rest.x...), function(a.y, rest.y...), function(a.z, rest.z...)};
  } else {
    return Vec4{function(a.x, rest.x...), function(a.y, rest.y...), function(a.z, rest.z...),
                function(a.w, rest.w...)};
  }
}

/// Combines a vector's coordinates, always in this order. A number is its own result.
template <class F, class V>
SAMESIDE_INLINE auto fold(const F& combine, const V& v) {
  if constexpr (!Vector<V>) {
    return v;
  } else if constexpr (V::axes == 2) {
    return combine(v.x, v.y);
  } else if constexpr (V::axes == 3) {
    return combine(combine(v.x, v.y), v.z);
  } else {
    return combine(combine(v.x, v.y), combine(v.z, v.w));
  }
}

/// Short lambdas for `each` and `fold`. Their parameters are named p and q, and hide any others of
/// those names.
#define SAMESIDE_OF_ONE(expression) [&](const auto& p) SAMESIDE_INLINE_LAMBDA { return expression; }
#define SAMESIDE_OF_TWO(expression) \
  [&](const auto& p, const auto& q) SAMESIDE_INLINE_LAMBDA { return expression; }

template <class V>
SAMESIDE_INLINE auto sum(const V& v) {
  return fold(SAMESIDE_OF_TWO(p + q), v);
}

template <Vector A, Vector B>
SAMESIDE_INLINE auto operator+(const A& a, const B& b) {
  return each(SAMESIDE_OF_TWO(p + q), a, b);
}
template <Vector A, Vector B>
SAMESIDE_INLINE auto operator-(const A& a, const B& b) {
  return each(SAMESIDE_OF_TWO(p - q), a, b);
}
template <Vector V, class N>
SAMESIDE_INLINE auto operator*(const V& v, const N& factor) {
  return each(SAMESIDE_OF_ONE(p * factor), v);
}

/// It also takes two numbers, because in 2D a cross product is a number.
template <class A, class B>
SAMESIDE_INLINE auto dot(const A& a, const B& b) {
  return sum(each(SAMESIDE_OF_TWO(p * q), a, b));
}
template <class V>
SAMESIDE_INLINE auto squared(const V& v) {
  return dot(v, v);
}

template <class A, class B>
SAMESIDE_INLINE auto cross(const Vec2<A>& a, const Vec2<B>& b) {
  return a.x * b.y - a.y * b.x;
}
template <class A, class B>
SAMESIDE_INLINE auto cross(const Vec3<A>& a, const Vec3<B>& b) {
  return Vec3{a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

}  // namespace sameside
