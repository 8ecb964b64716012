// A finite point against one triangle. Where height matters, z is up, and the triangle has area
// when it is seen from above.
#pragma once

#include "base/vec.hpp"

namespace sameside::math {

/// The weights of a, b and c, for a triangle that has area. In space, p is projected on its plane.
V3 barycentric(V2 p, V2 a, V2 b, V2 c);
V3 barycentric(V3 p, V3 a, V3 b, V3 c);

/// Whether p is inside the triangle or on its edge, seen from above. This is exact.
bool is_over(V2 p, const Triangle& triangle);

/// The triangle's height at a point that is over it.
double height_on(const Triangle& triangle, V2 p);

/// Whether `upper - lower <= limit`, exactly. The limit may be infinite.
bool rises_at_most(double lower, double upper, double limit);

/// Whether `height` is strictly nearer to `z` than `other` is, exactly.
bool is_nearer(double height, double other, double z);

/// Takes a point of the triangle. If rounding it to T would put it outside, as seen from above, it
/// is moved by a few ulps.
template <class T>
V3 keep_over(const Triangle& triangle, V3 point);

}  // namespace sameside::math
