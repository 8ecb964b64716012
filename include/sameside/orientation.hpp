// The exact orientation predicate, for one point.
#pragma once

#include <cstdint>

#include "sameside/export.hpp"

namespace sameside {

/// Left is counter-clockwise, with the first axis pointing right and the second up.
enum class Side : std::int8_t { invalid = -128, right = -1, on = 0, left = 1 };

/// Which side of the directed line from a to b the point p is on. Exact for all finite input;
/// `on` when a equals b, and `invalid` when any coordinate is NaN or infinite.
SAMESIDE_API Side orientation(double ax, double ay, double bx, double by, double px,
                              double py) noexcept;
SAMESIDE_API Side orientation(float ax, float ay, float bx, float by, float px, float py) noexcept;

}  // namespace sameside
