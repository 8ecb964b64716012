// Quaternions from directions, and between quaternions.
#pragma once

#include "core/answer.hpp"
#include "scalar/elementwise.hpp"

namespace sameside::scalar {

Constructed<4> look_rotation(V3 forward, V3 up);
Constructed<4> slerp(V4 from, V4 to, double t);

}  // namespace sameside::scalar
