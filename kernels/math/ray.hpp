// A finite ray against a point or a segment. The templates take V2 or V3.
#pragma once

#include "base/numbers.hpp"
#include "base/vec.hpp"
#include "math/exact/wide.hpp"

namespace sameside::math {

/// Where a ray first meets something: at `origin + direction * t`. For a miss, only `hit` counts.
template <class V>
struct Contact {
  bool hit = false;
  double t = not_a_number;
  V point{};
};

/// For a point p that is on the ray's line.
template <class V>
Contact<V> contact_with_collinear_point(V origin, V direction, V p);

/// For a segment that lies on the ray's line and does not hold the origin.
template <class V>
Contact<V> contact_with_collinear_segment(V origin, V direction, V a, V b);

/// The t at which the ray's line meets the line through a and b, which is not parallel to it.
exact::Scaled time_to_line(V2 origin, V2 direction, V2 a, V2 b);

Contact<V2> contact_with_segment(V2 origin, V2 direction, V2 a, V2 b);

/// The t that ranks an edge among those that a ray hits, or NaN if the ray misses it. Edges that
/// share both ends, or share the end that is hit, get the same t and so tie.
double time_to_edge(V2 origin, V2 direction, V2 tail, V2 head);

}  // namespace sameside::math
