// reference/tangents.cpp across lanes.
#include "reference/tangents.hpp"
#include "math/exact/polynomials.hpp"
#include "math/formulas/snapping.hpp"
#include "simd/lanewise.hpp"

namespace sameside::SAMESIDE_ISA {

SAMESIDE_LANEWISE(tangents_2d, const auto& source, const auto& center, const auto& radius) {
  const auto beyond = filter.sign(polynomial::beyond_point, center, radius, source);
  const auto arm = source - center;
  filter.require((radius >= 0.0) & formula::is_moderate(squared(arm)));
  // A `CircleRelation` is minus the sign of `beyond`.
  if (!filter.wants(0, 6)) return answer(-beyond.number(), source, source);
  const Doubles scale = Doubles(1.0) / sqrt(squared(arm));
  const Doubles cosine = select(beyond.positive, radius * scale, Doubles(1.0));
  const Doubles sine_squared =
      filter.ratio(term(polynomial::beyond_point, center, radius, source),
                   term(polynomial::distance_squared, center, source), beyond.positive);
  const Doubles sine = sqrt(sine_squared & as_lanes(beyond.positive));
  auto points = formula::tangents(center, radius, arm * scale, cosine, sine);
  if constexpr (SAMESIDE_SEES_ZEROS(filter)) {
    points = {formula::choose(beyond.zero, source, points.left),
              formula::choose(beyond.zero, source, points.right)};
  }
  return answer(-beyond.number(), points.left, points.right);
};

SAMESIDE_LANEWISE(tangents_3d, const auto& source, const auto& center, const auto& radius) {
  const auto flat = tangents_2d(filter, Vec2{source.x, source.y}, Vec2{center.x, center.y}, radius);
  return answer(flat.code, Vec3{flat.values[0], flat.values[1], center.z},
                Vec3{flat.values[2], flat.values[3], center.z});
};

SAMESIDE_COMPILE_ELEMENTWISE(tangents_2d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(tangents_3d, 1)

}  // namespace sameside::SAMESIDE_ISA
