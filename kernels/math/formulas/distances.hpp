// Quick squared distances, for choosing among edges and boxes.
#pragma once

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"
#include "math/formulas/points.hpp"

namespace sameside::formula {

template <class V>
SAMESIDE_INLINE auto squared_distance_to_box(const V& point, const V& low, const V& high) {
  using N = decltype(point.x);
  return squared(each(SAMESIDE_OF_ONE(max(p, N(0.0))), upper(low - point, point - high)));
}

/// The error of its square root is at most 8 u times the sum of the distances to the two ends,
/// where u is the unit roundoff. Searches rely on three more properties:
/// - It is never less than `squared_distance_to_box` for a box that holds the edge.
/// - Where an end is closest it depends on that end alone, so two edges tie at their shared vertex.
/// - It is measured from the edge's middle, so it is the same whichever way the edge runs.
template <class N>
SAMESIDE_INLINE N squared_distance_to_edge(const Vec2<N>& p, const Vec2<N>& tail,
                                           const Vec2<N>& head) {
  const Vec2<N> to_tail = tail - p;
  const Vec2<N> to_head = head - p;
  const Vec2<N> delta = head - tail;
  const N length_squared = max(squared(delta), N(0x1p-500));
  const Vec2<N> to_middle = (to_tail + to_head) * N(0.5);
  const N t = dot(to_middle, delta) / length_squared;
  return squared(choose(abs(t) >= 0.5, choose(t > 0.0, to_tail, to_head),
                        clamp_to_box(to_middle - delta * t, to_tail, to_head)));
}

/// A limit that the rounded square of any distance up to `reach` stays under.
SAMESIDE_INLINE double squared_limit(double reach) {
  return reach * reach * (1 + 0x1p-40) + 0x1p-1000;
}

}  // namespace sameside::formula
