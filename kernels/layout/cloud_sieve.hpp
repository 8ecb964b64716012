// The first step of a crop, which moves each point of a cloud and drops those that cannot match.
#pragma once

#include "base/rings_view.hpp"
#include "base/vec.hpp"

namespace sameside {

/// Each vector's coordinates are reordered so that z is up in the result.
struct AffineMap {
  V3 x_axis, y_axis, z_axis, translation;
};

struct CloudSieve {
  /// Without a map, points stay where they are and their z is up.
  bool has_map;
  AffineMap map;
  /// The band of heights, and the box round all the zones. These limits are numbers of the cloud's
  /// type, chosen so that no infinite coordinate is within them.
  double low, high;
  Box box;
};

}  // namespace sameside
