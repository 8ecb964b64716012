#include "reference/cross_product.hpp"

namespace sameside::reference {

Constructed<1> dot_2d(V2 a, V2 b) { return {{}, dot(a, b)}; }

Constructed<1> dot_3d(V3 a, V3 b) { return {{}, dot(a, b)}; }

Constructed<1> cross_2d(V2 a, V2 b) { return {{}, cross(a, b)}; }

Constructed<3> cross_3d(V3 a, V3 b) { return {{}, cross(a, b)}; }

}  // namespace sameside::reference
