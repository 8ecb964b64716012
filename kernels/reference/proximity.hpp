// Exact comparisons of distances.
#pragma once

#include "base/answer.hpp"

namespace sameside::reference {

Answer<bool> on_line_2d(V2 p, V2 a, V2 b, Distance reach);
Answer<bool> on_line_3d(V3 p, V3 a, V3 b, Distance reach);
Answer<bool> on_segment_2d(V2 p, V2 a, V2 b, Distance reach);
Answer<bool> on_segment_3d(V3 p, V3 a, V3 b, Distance reach);
Answer<bool> point_in_range_2d(V2 p, V2 center, double radius);
Answer<bool> point_in_range_3d(V3 p, V3 center, double radius);
Answer<bool> ball_in_range_2d(V2 p, double own_radius, V2 center, double radius);
Answer<bool> ball_in_range_3d(V3 p, double own_radius, V3 center, double radius);

}  // namespace sameside::reference
