// reference/proximity.cpp across lanes.
#include "reference/proximity.hpp"
#include "math/exact/polynomials.hpp"
#include "math/formulas/points.hpp"
#include "simd/lanewise.hpp"

namespace sameside::SAMESIDE_ISA {

SAMESIDE_LANEWISE(on_line_2d, const auto& p, const auto& a, const auto& b, const auto& reach) {
  filter.require(~formula::equal(a, b));
  return answer(code_if(~filter.sign(polynomial::beyond_line, a, b, reach, p).positive));
};
inline constexpr auto on_line_3d = on_line_2d;

/// `beyond_line`, plus the square of how far p projects past either end. Clamping at zero can only
/// shrink an estimate's error, so the bound holds.
SAMESIDE_POLYNOMIAL(beyond_segment, const auto& a, const auto& b, const auto& reach,
                    const auto& p) {
  const auto progress = polynomial::along_line(a, b, a, p);
  auto past_an_end = progress - squared(b - a);
  past_an_end.value = max(max(past_an_end.value, -progress.value), Doubles(0.0));
  return (polynomial::side_squared(a, b, p) + squared(past_an_end)) -
         squared(reach) * squared(b - a);
};

SAMESIDE_LANEWISE(on_segment_2d, const auto& p, const auto& a, const auto& b, const auto& reach) {
  if constexpr (SAMESIDE_SEES_ZEROS(filter)) {
    const auto near_line = ~filter.sign(polynomial::beyond_line, a, b, reach, p).positive;
    const auto past_a = filter.sign(polynomial::along_line, a, b, a, p).positive;
    const auto between = past_a & filter.sign(polynomial::along_line, a, b, b, p).negative;
    const auto near_end =
        ~filter.sign(polynomial::beyond_point, formula::choose(past_a, b, a), reach, p).positive;
    return answer(code_if((near_line & between) | near_end));
  } else {
    return answer(code_if(filter.sign(beyond_segment, a, b, reach, p).negative));
  }
};
inline constexpr auto on_segment_3d = on_segment_2d;

SAMESIDE_LANEWISE(point_in_range_2d, const auto& p, const auto& center, const auto& radius) {
  const auto beyond = filter.sign(polynomial::beyond_point, center, radius, p);
  return answer(code_if((radius >= 0) & ~beyond.positive));
};
inline constexpr auto point_in_range_3d = point_in_range_2d;

SAMESIDE_LANEWISE(ball_in_range_2d, const auto& p, const auto& own_radius, const auto& center,
                  const auto& radius) {
  const auto beyond = filter.sign(polynomial::beyond_both_radii, center, radius, p, own_radius);
  return answer(code_if((radius >= 0) & (own_radius >= 0) & ~beyond.positive));
};
inline constexpr auto ball_in_range_3d = ball_in_range_2d;

SAMESIDE_COMPILE_ELEMENTWISE(on_line_2d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(on_line_3d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(on_segment_2d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(on_segment_3d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(point_in_range_2d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(point_in_range_3d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(ball_in_range_2d, 2)
SAMESIDE_COMPILE_ELEMENTWISE(ball_in_range_3d, 2)

}  // namespace sameside::SAMESIDE_ISA
