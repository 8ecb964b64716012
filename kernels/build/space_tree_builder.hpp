// Builds the tree over items in space. Triangles differ far more in size than edges do, so it
// splits them by the surface area heuristic. The result is the same on any number of threads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/growing_array.hpp"
#include "base/heap_array.hpp"
#include "base/numbers.hpp"
#include "base/workers.hpp"
#include "layout/space_tree.hpp"

namespace sameside::build {

/// The frame of a shape that has this finite box.
Frame frame_for(V3 low, V3 high) noexcept;

/// A point in a frame.
using Float4 = float __attribute__((vector_size(16)));

SAMESIDE_INLINE Float4 as_floats(V3 p) {
  return Float4{static_cast<float>(p.x), static_cast<float>(p.y), static_cast<float>(p.z), 0};
}

struct FloatBox {
  Float4 low, high;

  SAMESIDE_INLINE void add(const FloatBox& other) {
    low = other.low < low ? other.low : low;
    high = other.high > high ? other.high : high;
  }
};

class SpaceTreeBuilder {
 public:
  /// From at least one box, and at most 2^28. False when memory is short.
  [[nodiscard]] bool build(const Heap& heap, std::span<const FloatBox> boxes,
                           Workers workers) noexcept;

  [[nodiscard]] std::size_t node_count() const noexcept;
  /// The item at each slot.
  [[nodiscard]] std::span<const std::uint32_t> order() const noexcept { return order_.span(); }
  void write(SpaceNode* nodes) const noexcept;

 private:
  HeapArray<std::uint32_t> order_;
  SpaceNode root_{};
  /// The nodes under each child of the root, numbered from 0.
  GrowingArray<SpaceNode> branches_[tree_width];
};

}  // namespace sameside::build
