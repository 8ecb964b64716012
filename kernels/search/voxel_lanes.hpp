// Finds the voxels of a block of points.
#pragma once

#include <cstddef>
#include <cstdint>

#include "layout/voxel_grid.hpp"
#include "simd/lanes/integers.hpp"
#include "simd/prefetch.hpp"

namespace sameside::SAMESIDE_ISA {

/// Writes the numbers of the voxels of a step of points, from `first` on.
template <class T>
SAMESIDE_INLINE void find_voxels(const VoxelGrid& grid, const PointBlock3<T>& points,
                                 std::size_t first, std::uint32_t* voxels) {
  const V3 extent = grid.extent();
  prefetch_ahead(points.xy.x + first);
  prefetch_ahead(points.xy.y + first);
  prefetch_ahead(points.z + first);
  for (std::size_t k = 0; k < block_step; k += Words::size) {
    const auto slots = [&](const T* axis, double origin, double size) SAMESIDE_INLINE_LAMBDA {
      const auto position = [&](std::size_t from) SAMESIDE_INLINE_LAMBDA {
        const Doubles at = multiply_add(Doubles::load(axis + first + k + from) - origin,
                                        Doubles(grid.scale), Doubles(size / 2));
        return select(at > 0.0, min(at, Doubles(size - 1)), Doubles(0.0)).raw;
      };
      return native::truncate(position(0), position(Doubles::size));
    };
    const Words rows = native::times(slots(points.z, grid.origin.z, extent.z), grid.size[1]) +
                       slots(points.xy.y, grid.origin.y, extent.y);
    store(as_ints(native::times(rows, grid.size[0]) + slots(points.xy.x, grid.origin.x, extent.x)),
          voxels + k);
  }
}

}  // namespace sameside::SAMESIDE_ISA
