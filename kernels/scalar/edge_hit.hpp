// One edge against the rightward ray from p + (e, e^2), for a vanishing e > 0.
// That ray meets no vertex, and p on an edge counts as right of it.
#pragma once

#include <algorithm>

#include "core/vec.hpp"
#include "exact/polynomials.hpp"
#include "exact/sign.hpp"

namespace sameside::scalar {

struct EdgeHit {
  /// 1 if the edge crosses the ray going up, -1 going down, else 0.
  int winding;
  bool touches;
};

inline EdgeHit edge_hit(Vec2<double> tail, Vec2<double> head, Vec2<double> p) {
  if (p.y < std::min(tail.y, head.y) || p.y > std::max(tail.y, head.y)) return {0, false};
  const int side = exact::sign(polynomial::orientation, tail, head, p);
  const int rise = (head.y > p.y ? 1 : 0) - (tail.y > p.y ? 1 : 0);
  const bool within_x = p.x >= std::min(tail.x, head.x) && p.x <= std::max(tail.x, head.x);
  return {side == rise ? rise : 0, side == 0 && within_x};
}

}  // namespace sameside::scalar
