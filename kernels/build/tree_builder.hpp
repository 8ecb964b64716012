#pragma once

#include "base/heap_array.hpp"
#include "layout/edge_tree.hpp"

namespace sameside::build {

/// Builds the tree over some edges, in O(n log n) for n leaves. False when memory is short.
/// A ring of three edges gets a leaf to itself.
[[nodiscard]] bool build_tree(const Heap& heap, const EdgesView& edges,
                              HeapArray<TreeNode>& nodes) noexcept;

}  // namespace sameside::build
