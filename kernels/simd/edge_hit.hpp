// scalar/edge_hit.hpp across lanes, which may hold edges or points.
#pragma once

#include "core/vec.hpp"
#include "exact/polynomials.hpp"
#include "simd/judge.hpp"

namespace sameside::SAMESIDE_ISA {

using Points = Vec2<Lanes<double>>;

struct EdgeHits {
  Mask<double> tail_above;
  Mask<double> head_above;
  Mask<double> crosses;
  Mask<double> touches;
};

SAMESIDE_INLINE EdgeHits edge_hits(CarefulJudge& judge, const Points& tail, const Points& head,
                                   const Points& p) {
  const Signs<double> side = judge.sign(polynomial::orientation, tail, head, p);
  const Mask<double> tail_above = tail.y > p.y;
  const Mask<double> head_above = head.y > p.y;
  const Mask<double> within_box = (p.x >= min(tail.x, head.x)) & (p.x <= max(tail.x, head.x)) &
                                  (p.y >= min(tail.y, head.y)) & (p.y <= max(tail.y, head.y));
  return {tail_above, head_above,
          (head_above & ~tail_above & side.positive) | (tail_above & ~head_above & side.negative),
          side.zero & within_box};
}

}  // namespace sameside::SAMESIDE_ISA
