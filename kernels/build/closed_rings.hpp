// A built shape's own copy of its vertices, laid out so that edges load straight into lanes.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/heap_array.hpp"
#include "base/rings_view.hpp"
#include "layout/edge_tree.hpp"

namespace sameside::build {

/// Each ring is as given, and then repeats its first vertex. Empty rings are dropped.
struct ClosedRings {
  /// Where these, and all that is built on them, get their memory.
  Heap heap;
  HeapArray<double> x;
  HeapArray<double> y;
  HeapArray<std::uint32_t> offsets;
  HeapArray<TreeNode> tree;
  RingsView view{};
  EdgesView edges{};
  /// How far the edges run along each axis, added up. It may be infinite.
  Vec2<double> travel{};

  /// False when memory is short.
  [[nodiscard]] bool copy_from(const Heap& from, const RingsView& rings, bool with_tree) noexcept;
  [[nodiscard]] std::size_t bytes() const noexcept {
    return x.bytes() + y.bytes() + offsets.bytes() + tree.bytes();
  }
};

}  // namespace sameside::build
