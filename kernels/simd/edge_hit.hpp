// scalar/edge_hit.hpp across lanes, each with its own edge and point.
#pragma once

#include "core/vec.hpp"
#include "exact/near_miss.hpp"
#include "exact/polynomials.hpp"
#include "simd/judge.hpp"

namespace sameside::SAMESIDE_ISA {

using Points = Vec2<Doubles>;

struct EdgeHits {
  Doubles winding;
  Mask<double> touches;
  /// A bit for each wanted lane that only the reference can answer.
  unsigned unsure;
};

/// What an edge adds to the winding number, given a number with the sign of the orientation.
SAMESIDE_INLINE Doubles crossing(const Points& tail, const Points& head, const Points& p,
                                 Doubles side) {
  const Doubles rise = value_or_zero(head.y > p.y, 1.0) - value_or_zero(tail.y > p.y, 1.0);
  return rise & as_lanes(rise * side > 0.0);
}

[[gnu::noinline]] inline EdgeHits judged_hits(const Points& tail, const Points& head,
                                              const Points& p, Mask<double> wanted) {
  CarefulJudge judge;
  judge.sure = wanted;
  const Signs<double> side = judge.sign(polynomial::orientation, tail, head, p);
  const Mask<double> within_box = (p.x >= min(tail.x, head.x)) & (p.x <= max(tail.x, head.x)) &
                                  (p.y >= min(tail.y, head.y)) & (p.y <= max(tail.y, head.y));
  return {crossing(tail, head, p, side.number()), side.zero & within_box,
          bits(wanted & ~judge.sure)};
}

/// For lanes that a plain estimate left in doubt.
SAMESIDE_INLINE EdgeHits edge_hits(const Points& tail, const Points& head, const Points& p,
                                   Mask<double> wanted) {
  const auto side = exact::near_miss(tail, head, p);
  if (any(wanted & ~side.is_certain())) return judged_hits(tail, head, p, wanted);
  return {crossing(tail, head, p, side.value), Mask<double>::none(), 0};
}

}  // namespace sameside::SAMESIDE_ISA
