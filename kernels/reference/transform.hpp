// Rotations and affine maps.
#pragma once

#include "base/answer.hpp"

namespace sameside::reference {

Constructed<2> rotate_by_cos_sin(V2 p, V2 pivot, double cos, double sin);
Constructed<2> rotate_by_degrees(V2 p, V2 pivot, double angle);
Constructed<2> rotate_by_radians(V2 p, V2 pivot, double angle);
Constructed<3> rotate_by_quaternion(V3 p, V3 pivot, V4 rotation);
Constructed<2> transform_2d(V2 p, V2 x_axis, V2 y_axis, V2 translation);
Constructed<3> transform_3d(V3 p, V3 x_axis, V3 y_axis, V3 z_axis, V3 translation);

}  // namespace sameside::reference
