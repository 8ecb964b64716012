// The same-side kernels: reference/same_side.cpp across lanes.
#include "reference/same_side.hpp"
#include "math/exact/polynomials.hpp"
#include "simd/lanewise.hpp"

namespace sameside::SAMESIDE_ISA {

SAMESIDE_LANEWISE(side_of_line, const auto& p, const auto& a, const auto& b) {
  return answer(filter.sign(polynomial::side, a, b, p).number());
};

SAMESIDE_LANEWISE(side_of_plane, const auto& p, const auto& point, const auto& normal) {
  return answer(filter.sign(polynomial::plane_side, point, normal, p).number());
};

SAMESIDE_LANEWISE(side_of_triangle, const auto& p, const auto& a, const auto& b, const auto& c) {
  return answer(filter.sign(polynomial::volume, a, b, c, p).number());
};

SAMESIDE_LANEWISE(same_side_2d, const auto& p, const auto& reference, const auto& a,
                  const auto& b) {
  const auto reference_side = filter.sign(polynomial::side, a, b, reference).number();
  return answer(filter.sign(polynomial::side, a, b, p).number() * reference_side);
};

SAMESIDE_LANEWISE(same_side_3d, const auto& p, const auto& reference, const auto& a,
                  const auto& b) {
  return answer(filter.sign(polynomial::same_side, a, b, reference, p).number());
};

SAMESIDE_COMPILE_ELEMENTWISE(side_of_line, 1)
SAMESIDE_COMPILE_ELEMENTWISE(side_of_plane, 1)
SAMESIDE_COMPILE_ELEMENTWISE(side_of_triangle, 1)
SAMESIDE_COMPILE_ELEMENTWISE(same_side_2d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(same_side_3d, 1)

}  // namespace sameside::SAMESIDE_ISA
