// reference/transform.cpp across lanes.
#include "reference/transform.hpp"
#include "math/formulas/transform.hpp"
#include "math/formulas/trigonometry.hpp"
#include "simd/lanewise.hpp"

namespace sameside::SAMESIDE_ISA {

SAMESIDE_LANEWISE(rotate_by_cos_sin, const auto& p, const auto& pivot, const auto& cos,
                  const auto& sin) {
  return constructed(formula::rotate(p, pivot, Vec2{cos, sin}));
};

SAMESIDE_LANEWISE(rotate_by_degrees, const auto& p, const auto& pivot, const auto& angle) {
  filter.require(abs(angle) <= formula::max_quick_degrees);
  return constructed(formula::rotate(p, pivot, formula::direction_of_degrees(angle)));
};

SAMESIDE_LANEWISE(rotate_by_radians, const auto& p, const auto& pivot, const auto& angle) {
  filter.require(abs(angle) <= formula::max_quick_radians);
  return constructed(formula::rotate(p, pivot, formula::direction_of_radians(angle)));
};

SAMESIDE_LANEWISE(rotate_by_quaternion, const auto& p, const auto& pivot, const auto& rotation) {
  filter.require(formula::is_moderate(squared(rotation)));
  return constructed(formula::rotate(p, pivot, rotation));
};

SAMESIDE_LANEWISE(transform_2d, const auto& p, const auto& x_axis, const auto& y_axis,
                  const auto& translation) {
  return constructed(formula::transform(p, x_axis, y_axis, translation));
};

SAMESIDE_LANEWISE(transform_3d, const auto& p, const auto& x_axis, const auto& y_axis,
                  const auto& z_axis, const auto& translation) {
  return constructed(formula::transform(p, x_axis, y_axis, z_axis, translation));
};

SAMESIDE_COMPILE_ELEMENTWISE(rotate_by_cos_sin, 1)
SAMESIDE_COMPILE_ELEMENTWISE(rotate_by_degrees, 1)
SAMESIDE_COMPILE_ELEMENTWISE(rotate_by_radians, 1)
SAMESIDE_COMPILE_ELEMENTWISE(rotate_by_quaternion, 1)
SAMESIDE_COMPILE_ELEMENTWISE(transform_2d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(transform_3d, 1)

}  // namespace sameside::SAMESIDE_ISA
