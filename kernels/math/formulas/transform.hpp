// Rotations and affine maps of points.
#pragma once

#include "base/inline.hpp"
#include "base/vec.hpp"
#include "math/formulas/points.hpp"

namespace sameside::formula {

template <class N>
SAMESIDE_INLINE Vec2<N> rotate(const Vec2<N>& p, const Vec2<N>& pivot, const Vec2<N>& cos_sin) {
  const Vec2<N> arm = p - pivot;
  const Vec2<N> turned{arm.x * cos_sin.x - arm.y * cos_sin.y,
                       arm.x * cos_sin.y + arm.y * cos_sin.x};
  return choose(both(cos_sin.x == 1.0, cos_sin.y == 0.0), p, pivot + turned);
}

/// By way of the matrix, which a broadcast quaternion computes once. |q|^2 must be moderate.
template <class N>
SAMESIDE_INLINE Vec3<N> rotate(const Vec3<N>& p, const Vec3<N>& pivot, const Vec4<N>& q) {
  const auto [xx, yy, zz, ww] = each(SAMESIDE_OF_ONE(p * p), q);
  const N scale = N(1.0) / squared(q);
  const N twice = scale + scale;
  const Vec3<N> x_axis{((ww + xx) - (yy + zz)) * scale, (q.x * q.y + q.w * q.z) * twice,
                       (q.x * q.z - q.w * q.y) * twice};
  const Vec3<N> y_axis{(q.x * q.y - q.w * q.z) * twice, ((ww + yy) - (xx + zz)) * scale,
                       (q.y * q.z + q.w * q.x) * twice};
  const Vec3<N> z_axis{(q.x * q.z + q.w * q.y) * twice, (q.y * q.z - q.w * q.x) * twice,
                       ((ww + zz) - (xx + yy)) * scale};
  const Vec3<N> arm = p - pivot;
  const Vec3<N> turned = x_axis * arm.x + y_axis * arm.y + z_axis * arm.z;
  return choose(is_zero(Vec3<N>{q.x, q.y, q.z}), p, pivot + turned);
}

template <class V>
SAMESIDE_INLINE V transform(const V& p, const V& x_axis, const V& y_axis, const V& translation) {
  return x_axis * p.x + y_axis * p.y + translation;
}

/// A footprint's vertex at a pose.
template <class V>
SAMESIDE_INLINE V place(const V& vertex, const V& position, const V& cos_sin) {
  return transform(vertex, cos_sin, V{-cos_sin.y, cos_sin.x}, position);
}

template <class V>
SAMESIDE_INLINE V transform(const V& p, const V& x_axis, const V& y_axis, const V& z_axis,
                            const V& translation) {
  return x_axis * p.x + y_axis * p.y + z_axis * p.z + translation;
}

}  // namespace sameside::formula
