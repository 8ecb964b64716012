#include "math/oriented_box.hpp"

#include "base/region_code.hpp"
#include "math/any_magnitude.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"

namespace sameside::math {
namespace {

/// The box's x axis, times the quaternion's squared length.
V3 x_axis_of(V4 q) {
  return {(q.w * q.w + q.x * q.x) - (q.y * q.y + q.z * q.z), 2 * (q.x * q.y + q.w * q.z),
          2 * (q.x * q.z - q.w * q.y)};
}
/// Positive when p is farther than `reach` along that axis.
SAMESIDE_POLYNOMIAL(beyond_face, const auto& q, const auto& center, const auto& reach,
                    const auto& p) {
  const auto xy = q.x * q.y + q.w * q.z, xz = q.x * q.z - q.w * q.y;
  const auto arm = p - center;
  return ((q.w * q.w + q.x * q.x) - (q.y * q.y + q.z * q.z)) * arm.x + (xy + xy) * arm.y +
         (xz + xz) * arm.z - reach * squared(q);
};

// Renaming the axes in a cycle makes each the x axis in turn.
V3 cycled(V3 v) { return {v.y, v.z, v.x}; }
V4 cycled(V4 q) { return {q.y, q.z, q.x, q.w}; }

}  // namespace

OrientedBox OrientedBox::of(V3 center, V3 half_extents, V4 rotation) {
  const V4 q = moderated(rotation);
  const double scale = 1 / squared(q);
  return {center,
          half_extents,
          {x_axis_of(q) * scale, cycled(cycled(x_axis_of(cycled(q)))) * scale,
           cycled(x_axis_of(cycled(cycled(q)))) * scale},
          rotation};
}

std::uint8_t code_in_box(V3 p, const OrientedBox& box) {
  V3 center = box.center, half = box.half_extents;
  V4 q = box.rotation;
  bool is_filled = true, is_on_face = false;
  for (int axis = 0; axis < 3; ++axis) {
    const int high = exact::sign(beyond_face, q, center, half.x, p),
              low = exact::sign(beyond_face, q, center, -half.x, p);
    if (high > 0 || low < 0) return 0;
    is_filled = is_filled && high < 0;
    is_on_face = is_on_face || high == 0 || low == 0;
    p = cycled(p);
    center = cycled(center);
    half = cycled(half);
    q = cycled(q);
  }
  return region_code::from_winding(is_filled ? 1 : 0, is_on_face, false);
}

}  // namespace sameside::math
