// scalar/transform.cpp across lanes.
#pragma once

#include "formulas/motion.hpp"
#include "formulas/trigonometry.hpp"
#include "scalar/transform.hpp"
#include "simd/elementwise.hpp"

namespace sameside::SAMESIDE_ISA {

SAMESIDE_LANEWISE(rotate_by_cos_sin, const auto& p, const auto& pivot, const auto& turn) {
  return constructed(formula::rotate(p, pivot, turn));
};

SAMESIDE_LANEWISE(rotate_by_degrees, const auto& p, const auto& pivot, const auto& angle) {
  judge.require(abs(angle) <= formula::max_quick_degrees);
  return constructed(formula::rotate(p, pivot, formula::direction_of_degrees(angle)));
};

SAMESIDE_LANEWISE(rotate_by_radians, const auto& p, const auto& pivot, const auto& angle) {
  judge.require(abs(angle) <= formula::max_quick_radians);
  return constructed(formula::rotate(p, pivot, formula::direction_of_radians(angle)));
};

SAMESIDE_LANEWISE(rotate_by_quaternion, const auto& p, const auto& pivot, const auto& rotation) {
  judge.require(formula::is_moderate(squared(rotation)));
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

}  // namespace sameside::SAMESIDE_ISA
