// math/crossing.hpp across lanes, each lane with its own edge and point.
#pragma once

#include "base/vec.hpp"
#include "math/exact/near_miss.hpp"
#include "math/exact/polynomials.hpp"
#include "simd/filter.hpp"

namespace sameside::SAMESIDE_ISA {

struct Crossings {
  Doubles winding;
  Mask<double> touches;
  /// A bit is set for each wanted lane that only `math::crossing` can answer.
  unsigned uncertain;
};

/// What an edge adds to the winding number. `side` has the sign of the point's orientation.
SAMESIDE_INLINE Doubles winding_of(const Points& tail, const Points& head, const Points& p,
                                   Doubles side) {
  const Doubles rise = value_or_zero(head.y > p.y, 1.0) - value_or_zero(tail.y > p.y, 1.0);
  return rise & as_lanes(rise * side > 0.0);
}

[[gnu::noinline]] inline Crossings refined_crossings(const Points& tail, const Points& head,
                                                     const Points& p, Mask<double> wanted) {
  RefinedFilter filter;
  filter.certain = wanted;
  const Signs<double> side = filter.sign(polynomial::orientation, tail, head, p);
  const Mask<double> within_box = (p.x >= min(tail.x, head.x)) & (p.x <= max(tail.x, head.x)) &
                                  (p.y >= min(tail.y, head.y)) & (p.y <= max(tail.y, head.y));
  return {winding_of(tail, head, p, side.number()), side.zero & within_box,
          bits(wanted & ~filter.certain)};
}

/// For points so near their edges that a plain estimate was uncertain of their side.
SAMESIDE_INLINE Crossings near_miss_crossings(const Points& tail, const Points& head,
                                              const Points& p, Mask<double> wanted) {
  const auto side = exact::near_miss(tail, head, p);
  if (any(wanted & ~side.is_certain())) return refined_crossings(tail, head, p, wanted);
  return {winding_of(tail, head, p, side.value), Mask<double>::none(), 0};
}

}  // namespace sameside::SAMESIDE_ISA
