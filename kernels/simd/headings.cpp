// reference/headings.cpp across lanes.
#include "math/formulas/headings.hpp"
#include "math/exact/polynomials.hpp"
#include "reference/headings.hpp"
#include "simd/lanewise.hpp"

namespace sameside::SAMESIDE_ISA {

SAMESIDE_LANEWISE(look_rotation, const auto& forward, const auto& up) {
  const auto sideways = cross(up, forward);
  filter.require(formula::is_well_apart(forward, up, sideways));
  return constructed(formula::rotation_of_frame(forward, sideways));
};

SAMESIDE_LANEWISE(slerp, const auto& from, const auto& to, const auto& t) {
  filter.require(formula::is_moderate(squared(from)) & formula::is_moderate(squared(to)));
  const Doubles to_sign =
      code_if(filter.sign(polynomial::dot_product, from, to).negative, -2) + 1.0;
  return constructed(formula::slerp(from, to, to_sign, t));
};

SAMESIDE_COMPILE_ELEMENTWISE(look_rotation, 1)
SAMESIDE_COMPILE_ELEMENTWISE(slerp, 2)

}  // namespace sameside::SAMESIDE_ISA
