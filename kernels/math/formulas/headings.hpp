// Quaternions from directions, and between quaternions. Squared lengths must be moderate.
#pragma once

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"
#include "math/formulas/points.hpp"
#include "math/formulas/trigonometry.hpp"

namespace sameside::formula {

template <class V>
SAMESIDE_INLINE V normalized(const V& v) {
  using N = decltype(v.x);
  return v * (N(1.0) / sqrt(squared(v)));
}

/// Whether `sideways`, the rounded up x forward, lost few enough digits to give its direction: the
/// sine of their angle is above 2^-8.
template <class N>
SAMESIDE_INLINE auto is_well_apart(const Vec3<N>& forward, const Vec3<N>& up,
                                   const Vec3<N>& sideways) {
  const N square = squared(sideways);
  return both(both(is_moderate(squared(forward)), is_moderate(squared(up))),
              both(is_moderate(square), square > squared(forward) * squared(up) * 0x1p-16));
}

/// The rotation that takes +z to `forward`, and +x to `sideways`, which is at right angles to it.
template <class N>
SAMESIDE_INLINE Vec4<N> rotation_of_frame(const Vec3<N>& forward, const Vec3<N>& sideways) {
  const Vec3<N> z = normalized(forward);
  const Vec3<N> x = normalized(sideways);
  const Vec3<N> y = cross(z, x);
  // Each `by_` vector is the quaternion times 4x, 4y, 4z or 4w. The one chosen has a factor of at
  // least 2, so nothing cancels.
  const N xy = x.y + y.x, xz = x.z + z.x, yz = y.z + z.y;
  const N wx = y.z - z.y, wy = z.x - x.z, wz = x.y - y.x;
  const Vec4<N> by_x{(N(1.0) - z.z) + (x.x - y.y), xy, xz, wx};
  const Vec4<N> by_y{xy, (N(1.0) - z.z) - (x.x - y.y), yz, wy};
  const Vec4<N> by_z{xz, yz, (z.z + 1.0) - (x.x + y.y), wz};
  const Vec4<N> by_w{wx, wy, wz, (z.z + 1.0) + (x.x + y.y)};
  const Vec4<N> q =
      choose(z.z < 0.0, choose(x.x > y.y, by_x, by_y), choose(x.x + y.y < 0.0, by_z, by_w));
  return q * (select(q.w < 0.0, N(-1.0), N(1.0)) / sqrt(squared(q)));
}

/// `to_sign` is -1 if the dot product of the two is negative, else 1.
template <class N>
SAMESIDE_INLINE Vec4<N> slerp(const Vec4<N>& from, const Vec4<N>& to, const N& to_sign,
                              const N& fraction) {
  const Vec4<N> a = normalized(from);
  const Vec4<N> b = to * (to_sign / sqrt(squared(to)));
  // The chords are twice the sine and the cosine of half the angle. Two more halvings bring it
  // within reach of the series, and unlike an arc cosine this loses no digits near zero.
  const N sine = sqrt(squared(a - b));
  const N cosine = sqrt(squared(a + b)) + 2.0;
  const N angle = small_arctangent(sine / (cosine + sqrt(cosine * 4.0))) * 8.0;
  const N t = min(max(fraction, N(0.0)), N(1.0));
  const N rest = N(1.0) - t;
  const N scale = N(1.0) / sinc(angle);
  return a * (rest * sinc(rest * angle) * scale) + b * (t * sinc(t * angle) * scale);
}

}  // namespace sameside::formula
