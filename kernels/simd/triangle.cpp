// reference/triangle.cpp across lanes.
#include "reference/triangle.hpp"
#include "math/exact/polynomials.hpp"
#include "simd/lanewise.hpp"

namespace sameside::SAMESIDE_ISA {

/// From the signs of the three edges. A flat triangle with all three zero is left to the reference.
SAMESIDE_INLINE Doubles location_of(RefinedFilter& filter, const Signs<double>& first,
                                    const Signs<double>& second, const Signs<double>& third) {
  filter.require(~(first.zero & second.zero & third.zero));
  const Mask<double> inside = agree(first, second) & agree(first, third);
  const Mask<double> outside = oppose(first, second) | oppose(second, third) | oppose(third, first);
  return code_if(inside, Location::inside) | code_if(outside, Location::outside);
}

/// The three edges' values add up to `whole`, so two of them give the third. Once they are flipped
/// by the sign of `whole`, p is inside if their least is positive. Twice the third's error bound
/// covers the errors of all three and of `whole`.
template <class T>
SAMESIDE_INLINE Lanes<T> location_of(FastFilter<T>& filter, const auto& first, const auto& second,
                                     const auto& whole) {
  const auto third = whole - (first + second);
  const Lanes<T> flip = whole.value & T(-0.0);
  const Lanes<T> least = min(min(first.value ^ flip, second.value ^ flip), third.value ^ flip);
  filter.require(abs(least) > filter.bound_of(third, 2));
  return StrictSigns<T>{least}.number();
}

SAMESIDE_LANEWISE(in_triangle_2d, const auto& p, const auto& a, const auto& b, const auto& c) {
  using polynomial::side;
  if constexpr (SAMESIDE_SEES_ZEROS(filter)) {
    return answer(location_of(filter, filter.sign(side, a, b, p), filter.sign(side, b, c, p),
                              filter.sign(side, c, a, p)));
  } else {
    using exact::estimate;
    return answer(location_of(filter, estimate(side, a, b, p), estimate(side, a, p, c),
                              estimate(side, a, b, c)));
  }
};

SAMESIDE_LANEWISE(in_triangle_3d, const auto& p, const auto& a, const auto& b, const auto& c) {
  using polynomial::inside_edge;
  if constexpr (SAMESIDE_SEES_ZEROS(filter)) {
    const auto side = [&](const auto& tail, const auto& head) {
      return filter.sign(inside_edge, a, b, c, tail, head, p);
    };
    return answer(location_of(filter, side(a, b), side(b, c), side(c, a)));
  } else {
    // The edge from c to a is that from a to c, of the triangle wound the other way.
    using exact::estimate;
    return answer(location_of(filter, estimate(inside_edge, a, b, c, a, b, p),
                              estimate(inside_edge, a, c, b, a, c, p),
                              estimate(polynomial::side_squared, a, b, c)));
  }
};

SAMESIDE_LANEWISE(in_triangle_slab, const auto& p, const auto& a, const auto& b, const auto& c,
                  const auto& reach) {
  const auto too_far = filter.sign(polynomial::beyond_plane, a, b, c, reach, p).positive;
  const Doubles outside = static_cast<double>(Location::outside);
  return answer(select(too_far, outside, in_triangle_3d(filter, p, a, b, c).code));
};

// A flat triangle gives a zero divisor, which no filter is certain of, so it goes to the reference.

SAMESIDE_LANEWISE(barycentric_2d, const auto& p, const auto& a, const auto& b, const auto& c) {
  const auto weight = [&](const auto& tail, const auto& head) SAMESIDE_INLINE_LAMBDA {
    return filter.ratio(term(polynomial::orientation, tail, head, p),
                        term(polynomial::side, a, b, c), every_lane());
  };
  return constructed(weight(b, c), weight(c, a), weight(a, b));
};

SAMESIDE_LANEWISE(barycentric_3d, const auto& p, const auto& a, const auto& b, const auto& c) {
  const auto weight = [&](const auto& tail, const auto& head) SAMESIDE_INLINE_LAMBDA {
    return filter.ratio(term(polynomial::inside_edge, a, b, c, tail, head, p),
                        term(polynomial::side_squared, a, b, c), every_lane());
  };
  return constructed(weight(b, c), weight(c, a), weight(a, b));
};

SAMESIDE_COMPILE_ELEMENTWISE(in_triangle_2d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(in_triangle_3d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(in_triangle_slab, 1)
SAMESIDE_COMPILE_ELEMENTWISE(barycentric_2d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(barycentric_3d, 1)

}  // namespace sameside::SAMESIDE_ISA
