#pragma once

#include "core/edge_tree.hpp"
#include "core/heap_array.hpp"

namespace sameside::index {

/// Builds the tree over some edges, in O(n log n) for n runs. False when memory is short.
/// A ring of three edges gets a leaf to itself.
[[nodiscard]] bool build_tree(const Heap& heap, const EdgesView& edges,
                              HeapArray<TreeNode>& nodes) noexcept;

}  // namespace sameside::index
