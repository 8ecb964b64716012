#include "math/solid.hpp"

#include <algorithm>

#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"

namespace sameside::math {
namespace {

/// `exact::sign` with the middle stage, since points on faces and edges are everyday input here.
template <class Polynomial, class... Arguments>
int sign_near_zero(const Polynomial& polynomial, const Arguments&... arguments) {
  if (const auto quick = exact::estimate(polynomial, arguments...); quick.is_certain())
    return quick.value > 0 ? 1 : -1;
  const auto refined = exact::refine(polynomial, arguments...);
  if (!refined.is_certain()) return exact::wide_sign(polynomial, arguments...);
  return refined.high > 0 ? 1 : (refined.high < 0 ? -1 : 0);
}

int side_in_view(V3 tail, V3 head, V3 p, std::size_t axis) {
  return sign_near_zero(polynomial::side, without_axis(tail, axis), without_axis(head, axis),
                        without_axis(p, axis));
}

/// The sign of the normal's part on an axis. The view along y is a mirror image.
int sign_of_normal(const Triangle& t, std::size_t axis) {
  return side_in_view(t.a, t.b, t.c, axis) * (axis == 1 ? -1 : 1);
}

int height_of(V3 p, const Triangle& t) {
  return sign_near_zero(polynomial::volume, t.a, t.b, t.c, p);
}

/// From the sign of a point's height above a triangle that has area, that of the shifted point.
int shifted(int sign, const Triangle& t) {
  for (std::size_t axis = 0; sign == 0 && axis < 3; ++axis) sign = sign_of_normal(t, axis);
  return sign;
}

}  // namespace

bool is_on_triangle(V3 p, const Triangle& triangle) {
  const auto& [a, b, c] = triangle;
  using formula::equal;
  if (!formula::in_box(p, formula::lower(formula::lower(a, b), c),
                       formula::upper(formula::upper(a, b), c)))
    return false;
  if (equal(p, a) || equal(p, b) || equal(p, c)) return true;
  if (height_of(p, triangle) != 0) return false;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const auto [least, greatest] = std::minmax(
        {side_in_view(a, b, p, axis), side_in_view(b, c, p, axis), side_in_view(c, a, p, axis)});
    // The first view in which p and the triangle are not on one line decides.
    if (least != 0 || greatest != 0) return least >= 0 || greatest <= 0;
  }
  return true;
}

WayCrossing cross_way(const Triangle& triangle, V3 p, std::size_t axis, double end,
                      bool is_half_open) {
  const V3 corners[] = {triangle.a, triangle.b, triangle.c, triangle.a};
  using formula::equal;
  if (!is_half_open && (equal(p, corners[0]) || equal(p, corners[1]) || equal(p, corners[2])))
    return {false, true};
  int turns = 0, least = 0, greatest = 0;
  for (std::size_t k = 0; k < 3; ++k) {
    const int side = side_in_view(corners[k], corners[k + 1], p, axis);
    least = std::min(least, side);
    greatest = std::max(greatest, side);
    if (least < 0 && greatest > 0) return {false, false};
    const V2 tail = without_axis(corners[k], axis), head = without_axis(corners[k + 1], axis);
    turns += side != 0          ? side
             : tail.y != head.y ? (tail.y > head.y ? 1 : -1)
                                : (tail.x < head.x) - (tail.x > head.x);
  }
  // A triangle that is seen edge-on can only be touched.
  if (least == greatest) return {false, is_on_triangle(p, triangle)};
  const int height = height_of(p, triangle);
  if ((turns != 3 && turns != -3) || (height == 0 && !is_half_open)) return {false, height == 0};
  const int facing = (turns > 0) != (axis == 1) ? 1 : -1;
  const V3 far{axis == 0 ? end : p.x, axis == 1 ? end : p.y, axis == 2 ? end : p.z};
  const int far_height =
      is_finite(end) ? shifted(height_of(far, triangle), triangle) : (end > 0 ? facing : -facing);
  return {shifted(height, triangle) != far_height, height == 0};
}

}  // namespace sameside::math
