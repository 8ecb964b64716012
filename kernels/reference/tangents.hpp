// Tangent points. Each gives the left one and then the right.
#pragma once

#include "base/answer.hpp"
#include "sameside/tangents.hpp"

namespace sameside::reference {

Answer<CircleRelation, 4> tangents_2d(V2 source, V2 center, double radius);
/// z is up.
Answer<CircleRelation, 6> tangents_3d(V3 source, V3 center, double radius);

}  // namespace sameside::reference
