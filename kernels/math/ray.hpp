// A finite ray against a point or a segment. The templates take V2 or V3.
#pragma once

#include "base/inline.hpp"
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

/// The part of a ray from `low` to `high`, both included. `low` is finite and not negative.
struct TimeRange {
  double low = 0, high = infinity;

  [[nodiscard]] SAMESIDE_INLINE bool is_whole() const { return low == 0 && high == infinity; }
  /// Makes a caller's range fit the above. False if it then holds no t.
  SAMESIDE_INLINE bool cut_to_ray() {
    if (low < 0) low = 0;
    return low <= high && low < infinity;
  }
};

/// For a segment that the ray hits: whether it does so within the range. This is exact.
bool is_hit_within(V2 origin, V2 direction, V2 a, V2 b, TimeRange range);

/// The first contact within the range, for a segment that has one.
Contact<V2> contact_within(V2 origin, V2 direction, V2 a, V2 b, TimeRange range);

/// The t that ranks an edge among those that a ray hits, or NaN if the ray misses it. Edges that
/// share both ends, or share the end that is hit, get the same t and so tie.
double time_to_edge(V2 origin, V2 direction, V2 tail, V2 head);

}  // namespace sameside::math
