// The same-side test: which side of a line or a plane a point is on, and whether two points agree.
#pragma once

#include "base/answer.hpp"
#include "sameside/side.hpp"

namespace sameside::reference {

Answer<Side> side_of_line(V2 p, V2 a, V2 b);
Answer<Side> side_of_plane(V3 p, V3 point, V3 normal);
Answer<Side> side_of_triangle(V3 p, V3 a, V3 b, V3 c);
Answer<SideRelation> same_side_2d(V2 p, V2 reference, V2 a, V2 b);
Answer<SideRelation> same_side_3d(V3 p, V3 reference, V3 a, V3 b);

}  // namespace sameside::reference
