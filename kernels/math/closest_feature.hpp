// The part of a triangle in space that is closest to a finite point.
#pragma once

#include "base/vec.hpp"

namespace sameside::math {

/// A vertex, an edge, or the inside of a triangle.
struct Feature {
  /// 1, 2 or 3. The corners that it does not use are zero.
  int corner_count;
  V3 a, b, c;
  /// From the point. Its relative error is at most 2^-40.
  double distance;
};

Feature closest_feature(const Triangle& triangle, V3 p);

/// -1, 0 or 1 as the first feature is nearer to p than the second, as near, or farther. It is
/// exact.
int compare_features(const Feature& first, const Feature& second, V3 p);

/// -1, 0 or 1 as the feature is nearer to p than a finite `reach`, just that far, or farther. It is
/// exact.
int compare_distance(const Feature& feature, V3 p, double reach);

V3 closest_on(const Feature& feature, V3 p);

}  // namespace sameside::math
