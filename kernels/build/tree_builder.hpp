// Builds the tree over some edges, in O(n log n) for n leaves. The result is the same on any number
// of threads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/heap_array.hpp"
#include "base/pair.hpp"
#include "base/rings_view.hpp"
#include "base/workers.hpp"
#include "layout/edge_tree.hpp"

namespace sameside::build {

struct TreeLeaf {
  Box box;
  std::uint32_t first;
  std::uint8_t edges;
};

/// The middle of a leaf's box. The last 15 bits of each coordinate hold half of the leaf's number.
struct LeafKey {
  Pair middle;
};

/// Orders points so that each `edges_per_leaf` in a row lie close together.
void order_in_leaves(std::span<LeafKey> points) noexcept;

/// Call `list_leaves` or `list_points`, `group_at_root` and `write`, in that order, or none for no
/// tree.
class TreeBuilder {
 public:
  /// False when memory is short.
  [[nodiscard]] bool list_leaves(const Heap& heap, const EdgesView& edges) noexcept;
  /// For points in that order, each of which stands for an edge.
  [[nodiscard]] bool list_points(const Heap& heap, std::span<const LeafKey> points) noexcept;
  [[nodiscard]] std::size_t node_count() const noexcept;
  /// The part of the work that threads cannot share.
  void group_at_root() noexcept;
  void write(TreeNode* nodes, Workers workers) noexcept;

 private:
  HeapArray<TreeLeaf> leaves_;
  /// The leaves are grouped by moving these, which are smaller.
  HeapArray<LeafKey> keys_;
  std::size_t count_ = 0;
};

}  // namespace sameside::build
