// Oriented boxes, as queries read them.
#pragma once

#include <cstdint>

#include "layout/space_tree.hpp"
#include "layout/voxel_grid.hpp"
#include "math/oriented_box.hpp"

namespace sameside {

struct BoxSetView {
  /// A voxel holds the number of the one box that may touch it, or one of these.
  static constexpr std::int32_t no_box = -1, several_boxes = -2;

  const math::OrientedBox* boxes;
  std::uint32_t count;
  /// The tree over their bounds, and the box at each of its slots.
  const SpaceNode* nodes;
  const std::uint32_t* order;
  Frame frame;
  VoxelGrid grid;
  const std::int32_t* voxels;
};

}  // namespace sameside
