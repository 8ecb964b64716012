#include "reference/headings.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "math/any_magnitude.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/headings.hpp"

namespace sameside::reference {
namespace {

/// The direction of the exact up x forward, or zero.
V3 exact_sideways(V3 forward, V3 up) {
  const auto wide = exact::evaluate_wide(polynomial::cross_product, up, forward);
  const Vec3<exact::Scaled> axes =
      each([](const auto& axis) { return exact::round_wide(axis.view()); }, wide);
  int exponent = INT_MIN / 2;
  for (const exact::Scaled& axis : {axes.x, axes.y, axes.z}) {
    if (axis.fraction != 0) exponent = std::max(exponent, axis.exponent);
  }
  return each(
      [&](exact::Scaled axis) { return std::ldexp(axis.fraction, axis.exponent - exponent); },
      axes);
}

V3 sideways_of(V3 forward, V3 up) {
  const V3 rounded = cross(up, forward);
  if (formula::is_well_apart(forward, up, rounded)) return rounded;
  for (const V3& candidate : {up, V3{0, 1, 0}}) {
    const V3 sideways = exact_sideways(forward, candidate);
    if (!formula::is_zero(sideways)) return sideways;
  }
  return {1, 0, 0};
}

}  // namespace

Constructed<4> look_rotation(V3 forward, V3 up) {
  if (formula::is_zero(forward)) return {{}, V4{0, 0, 0, 1}};
  return {{}, formula::rotation_of_frame(math::moderated(forward), sideways_of(forward, up))};
}

Constructed<4> slerp(V4 from, V4 to, double t) {
  if (formula::is_zero(from) || formula::is_zero(to)) return NoCode{};
  const double to_sign = exact::sign(polynomial::dot_product, from, to) < 0 ? -1 : 1;
  return {{}, formula::slerp(math::moderated(from), math::moderated(to), to_sign, t)};
}

}  // namespace sameside::reference
