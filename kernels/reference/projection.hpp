// Nearest points of lines and segments. Each gives the point, t and the distance.
#pragma once

#include "base/answer.hpp"

namespace sameside::reference {

Constructed<4> project_on_line_2d(V2 p, V2 a, V2 b);
Constructed<5> project_on_line_3d(V3 p, V3 a, V3 b);
Constructed<4> closest_on_segment_2d(V2 p, V2 a, V2 b);
Constructed<5> closest_on_segment_3d(V3 p, V3 a, V3 b);

}  // namespace sameside::reference
