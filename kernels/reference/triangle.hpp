// Points against triangles.
#pragma once

#include "base/answer.hpp"
#include "sameside/location.hpp"

namespace sameside::reference {

Answer<Location> in_triangle_2d(V2 p, V2 a, V2 b, V2 c);
Answer<Location> in_triangle_3d(V3 p, V3 a, V3 b, V3 c);
/// `reach` is finite.
Answer<Location> in_triangle_slab(V3 p, V3 a, V3 b, V3 c, Distance reach);
Constructed<3> barycentric_2d(V2 p, V2 a, V2 b, V2 c);
Constructed<3> barycentric_3d(V3 p, V3 a, V3 b, V3 c);

}  // namespace sameside::reference
