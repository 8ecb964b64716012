// scalar/triangle.cpp across lanes.
#pragma once

#include "exact/polynomials.hpp"
#include "scalar/triangle.hpp"
#include "simd/elementwise.hpp"

namespace sameside::SAMESIDE_ISA {

/// From the signs of the three edges. A flat triangle with all three zero is left to the reference.
SAMESIDE_INLINE Doubles location_of(CarefulJudge& judge, const Signs<double>& first,
                                    const Signs<double>& second, const Signs<double>& third) {
  judge.require(~(first.zero & second.zero & third.zero));
  const Mask<double> inside = agree(first, second) & agree(first, third);
  const Mask<double> outside = oppose(first, second) | oppose(second, third) | oppose(third, first);
  return code_if(inside, Location::inside) | code_if(outside, Location::outside);
}

/// From estimates of two edges and of the sum of all three, which gives the third. One bound serves
/// all: twice the third's, so that an edge that is certainly against the sum's sign outweighs any
/// error in the sum, and some other edge must be for it.
template <class T>
SAMESIDE_INLINE Lanes<T> location_of(QuickJudge<T>& judge, const auto& first, const auto& second,
                                     const auto& whole) {
  const auto third = whole - (first + second);
  const Lanes<T> flip = whole.value & T(-0.0);
  const Lanes<T> least = min(min(first.value ^ flip, second.value ^ flip), third.value ^ flip);
  judge.require(abs(least) > judge.bound_of(third, 2));
  return StrictSigns<T>{least}.number();
}

SAMESIDE_LANEWISE(in_triangle_2d, const auto& p, const auto& a, const auto& b, const auto& c) {
  using polynomial::side;
  if constexpr (SAMESIDE_SEES_ZEROS(judge)) {
    return answer(location_of(judge, judge.sign(side, a, b, p), judge.sign(side, b, c, p),
                              judge.sign(side, c, a, p)));
  } else {
    using exact::estimate;
    return answer(location_of(judge, estimate(side, a, b, p), estimate(side, a, p, c),
                              estimate(side, a, b, c)));
  }
};

SAMESIDE_LANEWISE(in_triangle_3d, const auto& p, const auto& a, const auto& b, const auto& c) {
  using polynomial::inside_edge;
  if constexpr (SAMESIDE_SEES_ZEROS(judge)) {
    const auto side = [&](const auto& tail, const auto& head) {
      return judge.sign(inside_edge, a, b, c, tail, head, p);
    };
    return answer(location_of(judge, side(a, b), side(b, c), side(c, a)));
  } else {
    // The edge from c to a is that from a to c, of the triangle wound the other way.
    using exact::estimate;
    return answer(location_of(judge, estimate(inside_edge, a, b, c, a, b, p),
                              estimate(inside_edge, a, c, b, a, c, p),
                              estimate(polynomial::side_squared, a, b, c)));
  }
};

SAMESIDE_LANEWISE(in_triangle_slab, const auto& p, const auto& a, const auto& b, const auto& c,
                  const auto& reach) {
  const auto too_far = judge.sign(polynomial::beyond_plane, a, b, c, reach, p).positive;
  const Doubles outside = static_cast<double>(Location::outside);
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
