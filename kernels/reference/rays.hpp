// First contacts of rays. Each gives t and the point.
#pragma once

#include "base/answer.hpp"

namespace sameside::reference {

Answer<bool, 3> intersect_ray_segment(V2 origin, V2 direction, V2 a, V2 b);
Answer<bool, 4> intersect_ray_plane(V3 origin, V3 direction, V3 point, V3 normal);
Answer<bool, 4> intersect_ray_triangle(V3 origin, V3 direction, V3 a, V3 b, V3 c);

}  // namespace sameside::reference
