// One step of the crossing-number test in space: a triangle against a ray along an axis.
//
// The ray starts at p + (e, e^2, e^3), for a vanishing e > 0. So it meets no edge and no vertex,
// and starts on no face. All of this is exact, for finite points and any triangle, a collapsed one
// too.
#pragma once

#include <cstddef>

#include "base/vec.hpp"

namespace sameside::math {

bool is_on_triangle(V3 p, const Triangle& triangle);

struct WayCrossing {
  bool crosses;
  /// p is on the triangle.
  bool touches;
};

/// For the way from p to where its coordinate on that axis is `end`, which may be infinite. Without
/// `is_half_open`, `crosses` is false for a triangle that p is on.
WayCrossing cross_way(const Triangle& triangle, V3 p, std::size_t axis, double end,
                      bool is_half_open);

}  // namespace sameside::math
