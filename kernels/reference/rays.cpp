#include "reference/rays.hpp"

#include "math/any_magnitude.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"
#include "math/formulas/snapping.hpp"
#include "math/ray.hpp"
#include "math/ray_in_space.hpp"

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
  return answer_of(math::contact_with_triangle(origin, direction, {a, b, c}));
}

}  // namespace sameside::reference
