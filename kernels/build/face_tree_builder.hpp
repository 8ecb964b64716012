// Builds a `FaceTree`, for a TriangleMesh or a NavMesh.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "build/space_tree_builder.hpp"
#include "layout/shape_block.hpp"
#include "math/formulas/points.hpp"

namespace sameside::build {

/// `triangle_of(number)` gives each triangle.
template <class TriangleOf>
class FaceTreeBuilder {
 public:
  explicit FaceTreeBuilder(TriangleOf triangle_of) : triangle_of_(triangle_of) {}

  /// Sets the header's frame and counts. False when memory is short.
  [[nodiscard]] bool build(const Heap& heap, std::uint32_t count, const Frame& frame,
                           Workers workers, IndexHeader& header) noexcept {
    HeapArray<FloatBox> boxes;
    if (!boxes.allocate(heap, count)) return false;
    for (std::uint32_t number = 0; number < count; ++number) {
      const auto [a, b, c] = triangle_of_(number);
      using formula::lower, formula::upper;
      // Rounding is monotone, so this is the box of the rounded corners.
      boxes[number] = {as_floats(frame.local(lower(lower(a, b), c))),
                       as_floats(frame.local(upper(upper(a, b), c)))};
    }
    if (!tree_.build(heap, boxes.span(), workers)) return false;
    header.frame = frame;
    header.face_tree.count = tree_.node_count();
    header.face_corners.count = count * FaceTree::floats_per_triangle + tree_width;
    return true;
  }

  /// The triangle at each slot. It is empty before a build.
  [[nodiscard]] std::span<const std::uint32_t> order() const noexcept { return tree_.order(); }

  /// `triangle_at(slot)` gives the triangles in the tree's order.
  template <class TriangleAt>
  void write(const IndexHeader& header, std::byte* block, TriangleAt triangle_at) const noexcept {
    if (order().empty()) return;
    tree_.write(header.face_tree.to_write(block).data());
    const std::span<float> corners = header.face_corners.to_write(block);
    std::ranges::fill(corners.last(tree_width), 0.0F);
    for (const SpaceNode& node : header.face_tree.in(block)) {
      for (unsigned leaves = node.leaves; leaves != 0; leaves &= leaves - 1) {
        const std::uint32_t first = node.child[std::countr_zero(leaves)];
        const std::uint32_t size = std::bit_width(node.items[std::countr_zero(leaves)]);
        for (std::uint32_t k = 0; k < size; ++k) {
          float* to = &corners[first * FaceTree::floats_per_triangle + k];
          const auto [a, b, c] = triangle_at(first + k);
          for (const V3& corner : {a, b, c}) {
            const Float4 local = as_floats(header.frame.local(corner));
            for (int axis = 0; axis < 3; ++axis, to += size) *to = local[axis];
          }
        }
      }
    }
  }

 private:
  TriangleOf triangle_of_;
  SpaceTreeBuilder tree_;
};

}  // namespace sameside::build
