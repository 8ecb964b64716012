#include "reference/transform.hpp"

#include <cmath>

#include "math/any_magnitude.hpp"
#include "math/exact/wide.hpp"
#include "math/formulas/transform.hpp"
#include "math/formulas/trigonometry.hpp"

namespace sameside::reference {
namespace {

/// The fraction of a turn in an angle of any size, in degrees.
double reduce_to_degrees(double radians) {
  // 1 / (2 pi) to 1,120 bits. An angle is below 2^1024, so 96 bits of the fraction are right.
  static constexpr exact::Wide<1> turns_per_radian{
      {1, -35, 35},
      {0x9afed7ec, 0xe294a4ba, 0xcf41ce7d, 0xfaf97c5e, 0x5d49eeb1, 0xa797fa8b, 0xd3d18fd9,
       0xc9f2c26d, 0xdb4d9fb3, 0xd6829b47, 0xfbcbc462, 0xf7816603, 0xc7fe25ff, 0xef7e4a0e,
       0x272117e2, 0x60d4ce7d, 0x4e64758e, 0xad17df90, 0x3a671c09, 0x4baed121, 0xba208d7d,
       0x2c4a69cf, 0x3f877ac7, 0x82746487, 0x01924bba, 0x909374b8, 0x6dc91b8e, 0xf7aef158,
       0x7f9458ea, 0x4f10e410, 0x36d8a566, 0x7d4d3770, 0x7f09d5f4, 0x9391054a, 0x28be60db}};
  const auto turns = exact::to_wide(radians) * turns_per_radian;
  exact::WideView fraction = turns.view();
  fraction.size = std::min(fraction.size, -fraction.exponent);
  return exact::wide_ratio(fraction, exact::to_wide(1).view()) * 360;
}

}  // namespace

Constructed<2> rotate_by_cos_sin(V2 p, V2 pivot, double cos, double sin) {
  return {{}, formula::rotate(p, pivot, V2{cos, sin})};
}

Constructed<2> rotate_by_degrees(V2 p, V2 pivot, double angle) {
  // The remainder is exact.
  if (abs(angle) > formula::max_quick_degrees) angle = std::fmod(angle, 360);
  return {{}, formula::rotate(p, pivot, formula::direction_of_degrees(angle))};
}

Constructed<2> rotate_by_radians(V2 p, V2 pivot, double angle) {
  if (abs(angle) > formula::max_quick_radians)
    return rotate_by_degrees(p, pivot, reduce_to_degrees(angle));
  return {{}, formula::rotate(p, pivot, formula::direction_of_radians(angle))};
}

Constructed<3> rotate_by_quaternion(V3 p, V3 pivot, V4 rotation) {
  if (formula::is_zero(rotation)) return NoCode{};
  return {{}, formula::rotate(p, pivot, math::moderated(rotation))};
}

Constructed<2> transform_2d(V2 p, V2 x_axis, V2 y_axis, V2 translation) {
  return {{}, formula::transform(p, x_axis, y_axis, translation)};
}

Constructed<3> transform_3d(V3 p, V3 x_axis, V3 y_axis, V3 z_axis, V3 translation) {
  return {{}, formula::transform(p, x_axis, y_axis, z_axis, translation)};
}

}  // namespace sameside::reference
