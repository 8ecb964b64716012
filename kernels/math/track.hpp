// Where a segment crosses edges, under the half-open rule. Like the point of math/crossing.hpp, the
// whole segment is moved by (e, e^2) for a vanishing e > 0. So it meets no vertex, runs along no
// edge, and ends on none.
#pragma once

#include "base/vec.hpp"

namespace sameside::math {

/// Its ends are finite, and differ.
struct Track {
  V2 start, end;
};

struct TrackCrossing {
  /// What the winding number gains where the track's line crosses the edge: 1 or -1, or else 0.
  int winding;
  /// -1, 0 or 1 as that is before the track's start, on the track, or past its end.
  int place;
};

TrackCrossing crossing_of(const Track& track, V2 tail, V2 head);

/// For an edge that the track reaches and is not parallel to: from 0 to 1, within 2^-40 relatively.
double time_to_cross(const Track& track, V2 tail, V2 head);

/// -1, 0 or 1 as the track's line crosses the line ab before the line cd, at the same point, or
/// after it. It is parallel to neither. This is exact.
int compare_crossings(const Track& track, V2 a, V2 b, V2 c, V2 d);

}  // namespace sameside::math
