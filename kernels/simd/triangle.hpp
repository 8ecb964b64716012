// scalar/triangle.cpp across lanes.
#pragma once

#include "exact/polynomials.hpp"
#include "scalar/triangle.hpp"
#include "simd/elementwise.hpp"

namespace sameside::SAMESIDE_ISA {

/// From the signs of the three edges. A flat triangle with all three zero is left to the reference.
template <class J, class S>
SAMESIDE_INLINE auto location_of(J& judge, const S& first, const S& second, const S& third) {
  const auto inside = agree(first, second) & agree(first, third);
  if constexpr (J::sees_zeros) {
    judge.require(~(first.zero & second.zero & third.zero));
    const auto outside = oppose(first, second) | oppose(second, third) | oppose(third, first);
    return code_if(inside, Location::inside) | code_if(outside, Location::outside);
  } else {
    return code_if(inside, 2) - 1;
  }
}

SAMESIDE_LANEWISE(in_triangle_2d, const auto& p, const auto& a, const auto& b, const auto& c) {
  const auto side = [&](const auto& tail, const auto& head) SAMESIDE_INLINE_LAMBDA {
    return judge.sign(polynomial::orientation, tail, head, p);
  };
  return answer(location_of(judge, side(a, b), side(b, c), side(c, a)));
};

SAMESIDE_LANEWISE(in_triangle_3d, const auto& p, const auto& a, const auto& b, const auto& c) {
  const auto side = [&](const auto& tail, const auto& head) SAMESIDE_INLINE_LAMBDA {
    return judge.sign(polynomial::inside_edge, a, b, c, tail, head, p);
  };
  return answer(location_of(judge, side(a, b), side(b, c), side(c, a)));
};

SAMESIDE_LANEWISE(in_triangle_slab, const auto& p, const auto& a, const auto& b, const auto& c,
                  const auto& reach) {
  const auto too_far = judge.sign(polynomial::beyond_plane, a, b, c, reach, p).positive;
  const Doubles outside = static_cast<double>(Location::outside);
  if (all(too_far)) return answer(outside);
  return answer(select(too_far, outside, in_triangle_3d(judge, p, a, b, c).code));
};

// A flat triangle gives a ratio no judge is sure of.

SAMESIDE_LANEWISE(barycentric_2d, const auto& p, const auto& a, const auto& b, const auto& c) {
  const auto weight = [&](const auto& tail, const auto& head) SAMESIDE_INLINE_LAMBDA {
    return judge.ratio(term(polynomial::orientation, tail, head, p),
                       term(polynomial::side, a, b, c), every_lane());
  };
  return constructed(weight(b, c), weight(c, a), weight(a, b));
};

SAMESIDE_LANEWISE(barycentric_3d, const auto& p, const auto& a, const auto& b, const auto& c) {
  const auto weight = [&](const auto& tail, const auto& head) SAMESIDE_INLINE_LAMBDA {
    return judge.ratio(term(polynomial::inside_edge, a, b, c, tail, head, p),
                       term(polynomial::side_squared, a, b, c), every_lane());
  };
  return constructed(weight(b, c), weight(c, a), weight(a, b));
};

}  // namespace sameside::SAMESIDE_ISA
