// Lays voxels over a shape in space, and works out those of a closed mesh.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "build/space_tree_builder.hpp"
#include "layout/solid_view.hpp"

namespace sameside::build {

/// The finest grid of at most `most_voxels`, and at most `most_across` voxels to a unit of the
/// frame. It is a single voxel if the shape's coordinates are too coarse for more.
VoxelGrid grid_for(const Frame& frame, std::size_t most_voxels, double most_across) noexcept;

/// Finds the voxels that boxes in a frame may touch.
class VoxelMarker {
 public:
  VoxelMarker(const VoxelGrid& grid, const Frame& frame)
      : grid_(grid),
        scale_(grid.count() == 1 ? 0 : static_cast<float>(grid.scale / frame.scale)),
        shift_(as_floats(grid.extent() * 0.5)) {}

  /// Voxels to a unit of the frame.
  [[nodiscard]] float scale() const { return scale_; }

  /// Calls `visit(first, last)` with the ends of each row of them.
  template <class Visit>
  void for_each_row(const FloatBox& box, Visit visit) const {
    using Ints = std::int32_t __attribute__((vector_size(16)));
    constexpr auto margin = static_cast<float>(VoxelGrid::margin);
    const Ints low = __builtin_convertvector(box.low * scale_ + shift_ - margin, Ints);
    const Ints high = __builtin_convertvector(box.high * scale_ + shift_ + margin, Ints);
    for (int z = low[2]; z <= high[2]; ++z) {
      for (int y = low[1]; y <= high[1]; ++y) {
        const std::size_t row = (static_cast<std::size_t>(z) * grid_.size[1] + y) * grid_.size[0];
        visit(row + low[0], row + high[0]);
      }
    }
  }

 private:
  VoxelGrid grid_;
  float scale_;
  Float4 shift_;
};

/// Writes the bytes of a closed mesh that has all the rest.
void fill_voxels(const SolidView& mesh, std::span<const SpaceNode> nodes,
                 std::span<std::uint8_t> voxels) noexcept;

}  // namespace sameside::build
