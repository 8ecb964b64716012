// scalar/products.cpp across lanes.
#pragma once

#include "scalar/products.hpp"
#include "simd/elementwise.hpp"

namespace sameside::SAMESIDE_ISA {

SAMESIDE_LANEWISE(dot_2d, const auto& a, const auto& b) { return constructed(dot(a, b)); };
inline constexpr auto dot_3d = dot_2d;

SAMESIDE_LANEWISE(cross_2d, const auto& a, const auto& b) { return constructed(cross(a, b)); };
inline constexpr auto cross_3d = cross_2d;

}  // namespace sameside::SAMESIDE_ISA
