// A LiDAR scan, and the region that it is cropped to. Lengths are metres; z is up.
#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <string>

#include "harness/text.hpp"

namespace sameside::bench {

/// Packed x, y and z, then room for an intensity and a beam number, which no contender reads.
struct ScanRecord {
  std::array<std::byte, 18> bytes;

  [[nodiscard]] std::array<float, 3> position() const {
    std::array<float, 3> xyz{};
    std::memcpy(xyz.data(), bytes.data(), sizeof(xyz));
    return xyz;
  }
  [[nodiscard]] std::string text() const {
    const auto [x, y, z] = position();
    return shortest(x) + ", " + shortest(y) + ", " + shortest(z);
  }
};

struct CropRegion {
  static constexpr std::size_t vertices = 8;

  /// The rows of the rigid map from the sensor to the ground; each ends with its translation.
  float pose[3][4];
  float low, high;
  std::array<float, vertices> ring_x{}, ring_y{};
};

}  // namespace sameside::bench
