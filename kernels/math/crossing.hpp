// One step of the crossing-number test: an edge against the ray that goes right from a point.
//
// The ray starts at p + (e, e^2), for a vanishing e > 0. So it meets no vertex, and a point that is
// on an edge counts as right of that edge.
#pragma once

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"

namespace sameside::math {

struct Crossing {
  /// 1 if the edge crosses the ray going up, -1 if it crosses going down, and otherwise 0.
  int winding;
  /// The point is on the edge.
  bool touches;
};

/// The same as `crossing`, for an edge whose range of y includes p.y.
Crossing crossing_at_height(V2 tail, V2 head, V2 p);

SAMESIDE_INLINE Crossing crossing(V2 tail, V2 head, V2 p) {
  if (p.y < min(tail.y, head.y) || p.y > max(tail.y, head.y)) return {0, false};
  return crossing_at_height(tail, head, p);
}

}  // namespace sameside::math
