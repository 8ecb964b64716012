// The last steps of constructed points, which make them agree with their classification.
#pragma once

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"
#include "math/formulas/points.hpp"

namespace sameside::formula {

/// Two segments in the one order that does not depend on how they were given:
/// a is not after b, c is not after d, and a is not after c.
template <class V>
struct SortedSegments {
  V a, b, c, d;
};

template <class V>
SAMESIDE_INLINE SortedSegments<V> sort_segments(const V& a, const V& b, const V& c, const V& d) {
  const auto flip_first = precedes(b, a);
  const auto flip_second = precedes(d, c);
  const SortedSegments<V> ends{choose(flip_first, b, a), choose(flip_first, a, b),
                               choose(flip_second, d, c), choose(flip_second, c, d)};
  const auto swap = precedes(ends.c, ends.a);
  return {choose(swap, ends.c, ends.a), choose(swap, ends.d, ends.b), choose(swap, ends.a, ends.c),
          choose(swap, ends.b, ends.d)};
}

/// If the line through a and b is vertical or horizontal, gives `point` its exact x or y.
template <class N>
SAMESIDE_INLINE Vec2<N> snap_to_line(const Vec2<N>& point, const Vec2<N>& a, const Vec2<N>& b) {
  return {select(a.x == b.x, a.x, point.x), select(a.y == b.y, a.y, point.y)};
}

/// The same for a plane.
template <class N>
SAMESIDE_INLINE Vec3<N> snap_to_plane(const Vec3<N>& point, const Vec3<N>& on_plane,
                                      const Vec3<N>& normal) {
  const auto [no_x, no_y, no_z] = each(SAMESIDE_OF_ONE(p == 0.0), normal);
  return {select(both(no_y, no_z), on_plane.x, point.x),
          select(both(no_x, no_z), on_plane.y, point.y),
          select(both(no_x, no_y), on_plane.z, point.z)};
}

template <class V>
SAMESIDE_INLINE V clamp_to_triangle_box(const V& v, const V& a, const V& b, const V& c) {
  return lower(upper(v, lower(lower(a, b), c)), upper(upper(a, b), c));
}

template <class N>
struct Tangents {
  Vec2<N> left, right;
};

/// `outward` is the unit vector from the centre to the source. Seen from the centre, the points
/// are at an angle from it that has this cosine and sine.
template <class N>
SAMESIDE_INLINE Tangents<N> tangents(const Vec2<N>& center, const N& radius, const Vec2<N>& outward,
                                     const N& cosine, const N& sine) {
  const Vec2<N> middle = outward * (radius * cosine);
  const Vec2<N> leftward = Vec2<N>{outward.y, -outward.x} * (radius * sine);
  return {center + (middle + leftward), center + (middle - leftward)};
}

}  // namespace sameside::formula
