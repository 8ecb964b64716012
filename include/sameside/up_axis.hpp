#pragma once

#include <cstdint>

namespace sameside {

/// The ground plane is then (y, z), (x, z) or (x, y).
enum class UpAxis : std::uint8_t { x = 0, y = 1, z = 2 };

}  // namespace sameside
