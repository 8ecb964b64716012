#pragma once

#include <cstdint>

namespace sameside {

/// Where a point is in a region. Ordered, so the greater of two is the stronger.
enum class Location : std::int8_t { outside = -1, boundary = 0, inside = 1 };

}  // namespace sameside
