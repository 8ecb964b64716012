// The cross product, and the dot product.
#pragma once

#include "base/answer.hpp"

namespace sameside::reference {

Constructed<1> dot_2d(V2 a, V2 b);
Constructed<1> dot_3d(V3 a, V3 b);
Constructed<1> cross_2d(V2 a, V2 b);
Constructed<3> cross_3d(V3 a, V3 b);

}  // namespace sameside::reference
