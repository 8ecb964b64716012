// A finite ray or segment against one triangle in space, which may be collapsed.
#pragma once

#include "base/vec.hpp"
#include "math/ray.hpp"

namespace sameside::math {

/// Whether it hits is exact, and so no ray passes between two triangles that share an edge.
Contact<V3> contact_with_triangle(V3 origin, V3 direction, const Triangle& triangle);

/// The first contact within the range, which is compared exactly.
Contact<V3> contact_within(V3 origin, V3 direction, const Triangle& triangle, TimeRange range);

/// For two triangles that a ray hits where t overflows: -1, 0 or 1 as the first is hit sooner,
/// about as soon, or later.
int compare_far_hits(V3 origin, V3 direction, const Triangle& first, const Triangle& second);

/// This is exact.
bool segment_meets_triangle(V3 start, V3 end, const Triangle& triangle);

/// The unit normal, from which the corners run counter-clockwise. For a collapsed triangle it is
/// opposite to `direction`, and zero if that is.
V3 unit_normal(const Triangle& triangle, V3 direction);

}  // namespace sameside::math
