// Quaternions from directions, and between quaternions.
#pragma once

#include "base/answer.hpp"

namespace sameside::reference {

Constructed<4> look_rotation(V3 forward, V3 up);
Constructed<4> slerp(V4 from, V4 to, double t);

}  // namespace sameside::reference
