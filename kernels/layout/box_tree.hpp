// The wide tree of boxes. In the plane its items are edges, and in space triangles or boxes.
#pragma once

#include <cstddef>
#include <cstdint>

namespace sameside {

inline constexpr std::uint32_t tree_width = 8;
/// The most nodes on a path from the root to a leaf.
inline constexpr std::uint32_t max_tree_depth = 11;

/// Nodes are stored in depth-first order, so the root is the first.
template <class Number, std::size_t Axes>
struct BoxNode {
  Number low[Axes][tree_width], high[Axes][tree_width];
  /// The number of the child's node or, if the child is a leaf, of its first item.
  std::uint32_t child[tree_width];
  /// For a leaf, bit i says that it has the item `child + i`. 0 for a node.
  std::uint8_t items[tree_width];
  /// Bit k is set if child k is a leaf.
  std::uint32_t leaves;
  /// How many children it has.
  std::uint32_t count;
};

}  // namespace sameside
