// The cross-product and dot-product kernels: reference/cross_product.cpp across lanes.
#include "reference/cross_product.hpp"
#include "simd/lanewise.hpp"

namespace sameside::SAMESIDE_ISA {

SAMESIDE_LANEWISE(dot_2d, const auto& a, const auto& b) { return constructed(dot(a, b)); };
inline constexpr auto dot_3d = dot_2d;

SAMESIDE_LANEWISE(cross_2d, const auto& a, const auto& b) { return constructed(cross(a, b)); };
inline constexpr auto cross_3d = cross_2d;

SAMESIDE_COMPILE_ELEMENTWISE(dot_2d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(dot_3d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(cross_2d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(cross_3d, 1)

}  // namespace sameside::SAMESIDE_ISA
