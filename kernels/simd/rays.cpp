// reference/rays.cpp across lanes.
#include "reference/rays.hpp"
#include "math/exact/polynomials.hpp"
#include "math/formulas/points.hpp"
#include "math/formulas/snapping.hpp"
#include "simd/lanewise.hpp"

namespace sameside::SAMESIDE_ISA {

template <class V>
SAMESIDE_INLINE auto contact(Mask<double> hit, const Doubles& t, const V& point) {
  return answer(code_if(hit), or_nan(hit, t), or_nan(hit, point));
}

// Rays that run along their target are left to the reference.

SAMESIDE_LANEWISE(intersect_ray_segment, const auto& origin, const auto& direction, const auto& a,
                  const auto& b) {
  using formula::choose;
  const auto side_a = filter.sign(polynomial::side_of_ray, origin, direction, a);
  const auto side_b = filter.sign(polynomial::side_of_ray, origin, direction, b);
  const auto side_origin = filter.sign(polynomial::side, a, b, origin);
  Mask<double> hit = oppose(side_a, side_b) & agree(side_origin, side_b);
  if constexpr (SAMESIDE_SEES_ZEROS(filter)) {
    filter.require(~(side_a.zero & side_b.zero));
    hit = ~(agree(side_a, side_b) | agree(side_origin, side_a) | oppose(side_origin, side_b));
  }
  if (!filter.wants(0, 3)) return contact(hit, a.x, a);
  const Doubles t = filter.ratio(term(polynomial::side, a, b, origin),
                                 term(polynomial::side_of_ray, a, direction, b), hit);
  auto point = formula::clamp_to_box(filter.finite(origin + direction * t, hit), a, b);
  if constexpr (SAMESIDE_SEES_ZEROS(filter))
    point = choose(side_a.zero, a, choose(side_b.zero, b, point));
  return contact(hit, t, point);
};

SAMESIDE_LANEWISE(intersect_ray_plane, const auto& origin, const auto& direction, const auto& point,
                  const auto& normal) {
  const auto height = filter.sign(polynomial::plane_side, point, normal, origin);
  const auto hit = oppose(height, filter.sign(polynomial::dot_product, normal, direction));
  if constexpr (SAMESIDE_SEES_ZEROS(filter)) filter.require(~height.zero);
  if (!filter.wants(0, 4)) return contact(hit, point.x, point);
  const Doubles t = -filter.ratio(term(polynomial::plane_side, point, normal, origin),
                                  term(polynomial::dot_product, normal, direction), hit);
  return contact(hit, t,
                 formula::snap_to_plane(filter.finite(origin + direction * t, hit), point, normal));
};

SAMESIDE_LANEWISE(intersect_ray_triangle, const auto& origin, const auto& direction, const auto& a,
                  const auto& b, const auto& c) {
  const auto passes = [&](const auto& tail, const auto& head) SAMESIDE_INLINE_LAMBDA {
    return filter.sign(polynomial::plucker_side, origin, direction, tail, head);
  };
  const auto ab = passes(a, b);
  const auto bc = passes(b, c);
  const auto ca = passes(c, a);
  Mask<double> hit = agree(ab, bc) & agree(ab, ca);
  if constexpr (SAMESIDE_SEES_ZEROS(filter)) {
    filter.require(~((ab.zero & bc.zero) | (bc.zero & ca.zero) | (ca.zero & ab.zero)));
    hit = agree(ab, bc) & ~oppose(ab, ca);
    hit = hit | (ab.zero & agree(bc, ca)) | (bc.zero & agree(ca, ab));
  }
  // Most rays miss any one triangle.
  if (!any(hit)) return contact(hit, a.x, a);
  const auto height = filter.sign(polynomial::volume, a, b, c, origin);
  if constexpr (SAMESIDE_SEES_ZEROS(filter)) filter.require(~height.zero, hit);
  hit = hit & (oppose(height, ab) | oppose(height, bc));
  if (!filter.wants(0, 4)) return contact(hit, a.x, a);
  const Doubles t = -filter.ratio(term(polynomial::volume, a, b, c, origin),
                                  term(polynomial::approach, a, b, c, direction), hit);
  return contact(
      hit, t, formula::clamp_to_triangle_box(filter.finite(origin + direction * t, hit), a, b, c));
};

SAMESIDE_COMPILE_ELEMENTWISE(intersect_ray_segment, 2)
SAMESIDE_COMPILE_ELEMENTWISE(intersect_ray_plane, 2)
SAMESIDE_COMPILE_ELEMENTWISE(intersect_ray_triangle, 2)

}  // namespace sameside::SAMESIDE_ISA
