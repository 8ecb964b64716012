// Equal cubes, called voxels, over a shape in space.
#pragma once

#include <cstdint>

#include "base/inline.hpp"
#include "base/vec.hpp"

namespace sameside {

/// The outermost voxels lie beyond the shape, and also take all that is past them, and NaN. A grid
/// of a single voxel takes everything. Voxels are stored with x running fastest.
struct VoxelGrid {
  /// Rounding moves a position by far less than this share of a voxel.
  static constexpr double margin = 0x1p-10;
  static constexpr std::uint32_t max_size = 1024;

  /// The middle of the grid.
  V3 origin;
  /// Voxels to a unit of length.
  double scale;
  std::uint32_t size[3];
  std::uint32_t unused;

  [[nodiscard]] SAMESIDE_INLINE V3 extent() const {
    return {static_cast<double>(size[0]), static_cast<double>(size[1]),
            static_cast<double>(size[2])};
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint64_t count() const {
    return std::uint64_t{size[0]} * size[1] * size[2];
  }
  /// In voxels from the grid's lowest corner.
  [[nodiscard]] SAMESIDE_INLINE V3 position(V3 p) const {
    return (p - origin) * scale + extent() * 0.5;
  }
};

}  // namespace sameside
