// Exact comparisons of distances.
#pragma once

#include "core/answer.hpp"
#include "scalar/elementwise.hpp"

namespace sameside::scalar {

/// The sign of p's distance from the segment, less a finite `reach` that is not negative.
int compare_distance(V2 p, V2 a, V2 b, double reach);

Answer<bool> on_line_2d(V2 p, V2 a, V2 b, Distance reach);
Answer<bool> on_line_3d(V3 p, V3 a, V3 b, Distance reach);
Answer<bool> on_segment_2d(V2 p, V2 a, V2 b, Distance reach);
Answer<bool> on_segment_3d(V3 p, V3 a, V3 b, Distance reach);
Answer<bool> point_in_range_2d(V2 p, V2 center, double radius);
Answer<bool> point_in_range_3d(V3 p, V3 center, double radius);
Answer<bool> ball_in_range_2d(V2 p, double own_radius, V2 center, double radius);
Answer<bool> ball_in_range_3d(V3 p, double own_radius, V3 center, double radius);

}  // namespace sameside::scalar
