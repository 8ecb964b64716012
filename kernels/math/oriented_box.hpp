// A box in space that is turned by a quaternion.
#pragma once

#include <cstdint>

#include "base/vec.hpp"

namespace sameside::math {

struct OrientedBox {
  /// From finite numbers. The half extents are not negative, and the quaternion is not zero.
  static OrientedBox of(V3 center, V3 half_extents, V4 rotation);

  V3 center, half_extents;
  /// Its own axes as unit vectors, each coordinate within 2^-50.
  V3 axes[3];
  V4 rotation;
};

/// The region code of a finite point, for the exact rotation that the quaternion stands for. Under
/// the half-open rule a box owns the faces on the low side of its own axes.
std::uint8_t code_in_box(V3 p, const OrientedBox& box);

}  // namespace sameside::math
