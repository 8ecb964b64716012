#include "build/box_set.hpp"

#include <algorithm>
#include <cfloat>
#include <memory>

#include "build/block_writer.hpp"
#include "build/voxels.hpp"
#include "math/formulas/points.hpp"

namespace sameside::build {
namespace {

/// The lowest or the highest corner of a box along the axes that holds all its finite points.
V3 bound_of(const math::OrientedBox& box, double way) {
  V3 reach{};
  for (std::size_t k = 0; k < 3; ++k)
    reach =
        reach + each(SAMESIDE_OF_ONE(abs(p) + 0x1p-48), box.axes[k]) * on_axis(box.half_extents, k);
  // Rounding is monotone, so the sum needs no allowance.
  return each(SAMESIDE_OF_TWO(std::clamp(p + way * (q + 0x1p-1070), -DBL_MAX, DBL_MAX)), box.center,
              reach);
}

}  // namespace

IndexedBoxes* index_boxes(std::span<const math::OrientedBox> boxes, const Heap& heap,
                          Workers workers) noexcept {
  V3 low = boxes[0].center, high = low;
  for (const math::OrientedBox& box : boxes) {
    low = formula::lower(low, bound_of(box, -1));
    high = formula::upper(high, bound_of(box, 1));
  }
  const Frame frame = frame_for(low, high);
  LockedHeap locked(heap);
  HeapArray<FloatBox> bounds;
  if (!bounds.allocate(heap, boxes.size())) return nullptr;
  double cubes = 0x1p-60;
  for (std::size_t k = 0; k < boxes.size(); ++k) {
    bounds[k] = {as_floats(frame.local(bound_of(boxes[k], -1))),
                 as_floats(frame.local(bound_of(boxes[k], 1)))};
    const Float4 sides = bounds[k].high - bounds[k].low;
    const double longest = std::max({sides[0], sides[1], sides[2]});
    cubes += longest * longest * longest;
  }
  SpaceTreeBuilder tree;
  if (!tree.build(locked.heap(), bounds.span(), workers)) return nullptr;
  // Boxes that overlap deeply get coarser voxels, so that marking them stays quick.
  const std::size_t most_voxels =
      std::min<std::size_t>(256 * boxes.size() + 4096, std::size_t{1} << 22);
  double most_across = 1024;
  while (cubes * most_across * most_across * most_across >
         64.0 * static_cast<double>(most_voxels + boxes.size()))
    most_across /= 2;
  const VoxelGrid grid = grid_for(frame, most_voxels, most_across);

  const std::size_t nodes_at = padded(sizeof(IndexedBoxes)),
                    boxes_at = nodes_at + tree.node_count() * sizeof(SpaceNode);
  const std::size_t order_at = boxes_at + boxes.size_bytes(),
                    voxels_at = order_at + tree.order().size_bytes();
  const std::size_t bytes = voxels_at + grid.count() * sizeof(std::int32_t);
  auto* const memory = heap.allocate<std::byte>(bytes);
  if (memory == nullptr) return nullptr;
  auto* const nodes = reinterpret_cast<SpaceNode*>(memory + nodes_at);
  auto* const own_boxes = reinterpret_cast<math::OrientedBox*>(memory + boxes_at);
  auto* const order = reinterpret_cast<std::uint32_t*>(memory + order_at);
  auto* const voxels = reinterpret_cast<std::int32_t*>(memory + voxels_at);
  tree.write(nodes);
  std::ranges::copy(boxes, own_boxes);
  std::ranges::copy(tree.order(), order);
  std::fill_n(voxels, grid.count(), BoxSetView::no_box);
  const VoxelMarker marker(grid, frame);
  const auto count = static_cast<std::int32_t>(boxes.size());
  for (std::int32_t box = 0; box < count; ++box) {
    marker.for_each_row(bounds[box], [=](std::size_t first, std::size_t last) {
      for (std::size_t k = first; k <= last; ++k)
        voxels[k] = voxels[k] == BoxSetView::no_box ? box : BoxSetView::several_boxes;
    });
  }
  const BoxSetView view{own_boxes, static_cast<std::uint32_t>(count), nodes, order, frame, grid,
                        voxels};
  return std::construct_at(reinterpret_cast<IndexedBoxes*>(memory),
                           IndexedBoxes{heap, bytes, view});
}

}  // namespace sameside::build
