#include "reference/rays.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "math/any_magnitude.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"
#include "math/formulas/snapping.hpp"
#include "math/ray.hpp"
#include "reference/triangle.hpp"

namespace sameside::reference {
namespace {

using exact::term;
using math::advance;
using math::Contact;

template <class V>
Answer<bool, V::axes + 1> answer_of(const Contact<V>& contact) {
  if (!contact.hit) return false;
  return {true, contact.t, contact.point};
}

V2 without_axis(V3 v, int axis) {
  return axis == 0 ? V2{v.y, v.z} : (axis == 1 ? V2{v.z, v.x} : V2{v.x, v.y});
}

/// A segment that lies in one plane with the ray, and does not hold the origin.
Contact<V3> contact_with_coplanar_segment(V3 origin, V3 direction, V3 a, V3 b) {
  // Any view along an axis that does not see the plane edge-on has the same t.
  for (int axis = 0; axis < 3; ++axis) {
    const auto flat = [axis](V3 v) { return without_axis(v, axis); };
    const auto side = [&](V3 p) {
      return exact::sign(polynomial::side_of_ray, flat(origin), flat(direction), flat(p));
    };
    if (side(a) == 0 && side(b) == 0) continue;
    if (!math::contact_with_segment(flat(origin), flat(direction), flat(a), flat(b)).hit) return {};
    const exact::Scaled t = math::time_to_line(flat(origin), flat(direction), flat(a), flat(b));
    return {true, t.value(),
            side(a) == 0
                ? a
                : (side(b) == 0 ? b : formula::clamp_to_box(advance(origin, direction, t), a, b))};
  }
  return math::contact_with_collinear_segment(origin, direction, a, b);
}

bool is_on_ray(V3 origin, V3 direction, V3 p) {
  const auto off_line = [&](int axis) {
    return exact::sign(polynomial::side_of_ray, without_axis(origin, axis),
                       without_axis(direction, axis), without_axis(p, axis)) != 0;
  };
  return exact::sign(polynomial::plane_side, origin, direction, p) > 0 && !off_line(0) &&
         !off_line(1) && !off_line(2);
}

/// The first of them that the ray meets. Rounded values of t could tie, so signs decide.
std::optional<V3> first_vertex_on_ray(V3 origin, V3 direction, V3 a, V3 b, V3 c) {
  std::optional<V3> first;
  for (const V3& vertex : {a, b, c}) {
    if (!is_on_ray(origin, direction, vertex)) continue;
    if (!first || exact::sign(polynomial::plane_side, *first, direction, vertex) < 0)
      first = vertex;
  }
  return first;
}

/// A triangle that lies in one plane with the ray, or a ray with no direction.
Contact<V3> contact_with_coplanar_triangle(V3 origin, V3 direction, V3 a, V3 b, V3 c) {
  if (in_triangle_slab(origin, a, b, c, {0}).code != Location::outside) return {true, 0.0, origin};
  const bool is_flat = exact::sign(polynomial::side_squared, a, b, c) == 0;
  if (is_flat) {
    const std::optional<V3> vertex = first_vertex_on_ray(origin, direction, a, b, c);
    if (vertex) return math::contact_with_collinear_point(origin, direction, *vertex);
  }
  // The ray enters through an edge that has the origin on its outer side. It crosses a flat
  // triangle at one point, which any edge that it meets will give.
  for (const auto& [tail, head] : {std::pair{a, b}, std::pair{b, c}, std::pair{c, a}}) {
    if (!is_flat && exact::sign(polynomial::inside_edge, a, b, c, tail, head, origin) >= 0)
      continue;
    const Contact<V3> contact = contact_with_coplanar_segment(origin, direction, tail, head);
    if (contact.hit) return contact;
  }
  return {};
}

}  // namespace

Answer<bool, 3> intersect_ray_segment(V2 origin, V2 direction, V2 a, V2 b) {
  return answer_of(math::contact_with_segment(origin, direction, a, b));
}

Answer<bool, 4> intersect_ray_plane(V3 origin, V3 direction, V3 point, V3 normal) {
  if (formula::is_zero(normal)) return false;
  const int height = exact::sign(polynomial::plane_side, point, normal, origin);
  if (height == 0) return {true, 0.0, origin};
  if (height * exact::sign(polynomial::dot_product, normal, direction) >= 0) return false;
  const exact::Scaled t = -exact::quotient(term(polynomial::plane_side, point, normal, origin),
                                           term(polynomial::dot_product, normal, direction));
  return {true, t.value(), formula::snap_to_plane(advance(origin, direction, t), point, normal)};
}

Answer<bool, 4> intersect_ray_triangle(V3 origin, V3 direction, V3 a, V3 b, V3 c) {
  const auto passes = [&](V3 tail, V3 head) {
    return exact::sign(polynomial::plucker_side, origin, direction, tail, head);
  };
  const int ab = passes(a, b);
  const int bc = passes(b, c);
  const int ca = passes(c, a);
  const auto [least, greatest] = std::minmax({ab, bc, ca});
  if (least < 0 && greatest > 0) return false;
  if (least == 0 && greatest == 0)
    return answer_of(contact_with_coplanar_triangle(origin, direction, a, b, c));
  const int height = exact::sign(polynomial::volume, a, b, c, origin);
  if (height == 0) return {true, 0.0, origin};
  if (height * (least + greatest) > 0) return false;
  const exact::Scaled t = -exact::quotient(term(polynomial::volume, a, b, c, origin),
                                           term(polynomial::approach, a, b, c, direction));
  if (ca == 0 && ab == 0) return {true, t.value(), a};
  if (ab == 0 && bc == 0) return {true, t.value(), b};
  if (bc == 0 && ca == 0) return {true, t.value(), c};
  return {true, t.value(), formula::clamp_to_triangle_box(advance(origin, direction, t), a, b, c)};
}

}  // namespace sameside::reference
