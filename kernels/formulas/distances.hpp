// Quick squared distances, for choosing among edges and boxes.
#pragma once

#include "core/inline.hpp"
#include "core/numbers.hpp"
#include "core/vec.hpp"
#include "formulas/points.hpp"

namespace sameside::formula {

template <class V>
SAMESIDE_INLINE auto squared_distance_to_box(const V& point, const V& low, const V& high) {
  using N = decltype(point.x);
  return squared(each(SAMESIDE_OF_ONE(max(p, N(0.0))), upper(low - point, point - high)));
}

/// The root is within 8 u of the distances to the ends, added. It is never below the result for any
/// box that holds the edge, and where an end is nearest it is just that end's, so that neighbours
/// tie. It is measured from the middle, so that polygons that run either way along one edge tie
/// too.
template <class N>
SAMESIDE_INLINE N squared_distance_to_edge(const Vec2<N>& p, const Vec2<N>& tail,
                                           const Vec2<N>& head) {
  const Vec2<N> to_tail = tail - p;
  const Vec2<N> to_head = head - p;
  const Vec2<N> step = head - tail;
  const N length_squared = max(squared(step), N(0x1p-500));
  const Vec2<N> to_middle = (to_tail + to_head) * N(0.5);
  const N t = dot(to_middle, step) / length_squared;
  return squared(choose(abs(t) >= 0.5, choose(t > 0.0, to_tail, to_head),
                        clamp_to_box(to_middle - step * t, to_tail, to_head)));
}

/// Above any rounded square of a distance that is at most `reach`.
SAMESIDE_INLINE double squared_limit(double reach) {
  return reach * reach * (1 + 0x1p-40) + 0x1p-1000;
}

}  // namespace sameside::formula
