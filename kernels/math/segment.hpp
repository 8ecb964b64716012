// A finite point against a line or a segment from a to b. The templates take V2 or V3.
#pragma once

#include "base/vec.hpp"

namespace sameside::math {

/// The closest point is `a + (b - a) * t`.
template <class V>
struct Projection {
  V point;
  double t;
  double distance;
};

template <class V>
Projection<V> project_on_line(V p, V a, V b);
template <class V>
Projection<V> closest_on_segment(V p, V a, V b);

/// The distance that `closest_on_segment` gives, without the work of constructing the point.
double distance_to_segment(V2 p, V2 a, V2 b);

/// -1, 0 or 1 as p is nearer to the segment than `reach`, just that far, or farther. This is exact.
/// `reach` is finite and not negative.
template <class V>
int compare_distance_to_segment(V p, V a, V b, double reach);

/// The same for the distance to a point.
int compare_distance_to_point(V2 p, V2 center, double reach);

/// Whether the segment from a to b shares a point with that from c to d. This is exact.
bool segments_meet(V2 a, V2 b, V2 c, V2 d);

}  // namespace sameside::math
