#include "reference/tangents.hpp"

#include "math/any_magnitude.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/snapping.hpp"

namespace sameside::reference {
namespace {

using exact::term;

/// At half scale for the largest radii, where a step from the centre could round up to infinity.
formula::Tangents<double> on_circle(V2 center, double radius, V2 outward, double cosine,
                                    double sine) {
  if (radius < 0x1p1023) return formula::tangents(center, radius, outward, cosine, sine);
  const auto [left, right] = formula::tangents(center * 0.5, radius / 2, outward, cosine, sine);
  return {left * 2.0, right * 2.0};
}

formula::Tangents<double> tangents_from(V2 source, V2 center, double radius, bool is_outside) {
  const V2 arm = source - center;
  if (formula::is_zero(arm)) return on_circle(center, radius, {1, 0}, 1.0, 0.0);
  const V2 direction =
      math::moderated(formula::all_finite(arm) ? arm : source * 0.5 - center * 0.5);
  const double scale = 1 / sqrt(squared(direction));
  if (!is_outside) return on_circle(center, radius, direction * scale, 1.0, 0.0);
  const auto arm_squared = term(polynomial::distance_squared, center, source);
  const double cosine =
      formula::is_moderate(squared(arm))
          ? radius * scale
          : exact::root_of_ratio(term(polynomial::dot_product, radius, radius), arm_squared);
  const double sine =
      sqrt(exact::ratio(term(polynomial::beyond_point, center, radius, source), arm_squared));
  return on_circle(center, radius, direction * scale, cosine, sine);
}

}  // namespace

Answer<CircleRelation, 4> tangents_2d(V2 source, V2 center, double radius) {
  if (radius < 0) return CircleRelation::invalid;
  const int beyond = exact::sign(polynomial::beyond_point, center, radius, source);
  if (beyond == 0) return {CircleRelation::on, source, source};
  const auto [left, right] = tangents_from(source, center, radius, beyond > 0);
  return {beyond > 0 ? CircleRelation::outside : CircleRelation::inside, left, right};
}

Answer<CircleRelation, 6> tangents_3d(V3 source, V3 center, double radius) {
  const auto flat = tangents_2d({source.x, source.y}, {center.x, center.y}, radius);
  if (flat.code == CircleRelation::invalid) return flat.code;
  return {flat.code, V3{flat.values[0], flat.values[1], center.z},
          V3{flat.values[2], flat.values[3], center.z}};
}

}  // namespace sameside::reference
