#include "build/tree_builder.hpp"

#include <algorithm>
#include <span>

#include "base/rings_view.hpp"
#include "math/formulas/points.hpp"

namespace sameside::build {
namespace {

struct Leaf {
  Box box;
  std::uint32_t first;
  std::uint8_t edges;
};

Box merged(const Box& a, const Box& b) {
  return {formula::lower(a.low, b.low), formula::upper(a.high, b.high)};
}

/// Twice the middle, which only orders leaves, so may overflow.
Vec2<double> middle(const Leaf& leaf) { return leaf.box.low + leaf.box.high; }

/// Groups edges into leaves, and returns how many. A new ring starts a new leaf, unless the current
/// leaf spans fewer than four vertices.
std::size_t list_leaves(const EdgesView& edges, Leaf* leaves) {
  constexpr std::uint32_t least_span = 4;
  std::size_t count = 0;
  for (std::size_t ring = 0; ring < edges.ring_count; ++ring) {
    std::uint32_t span = least_span;
    edges.for_each_edge(ring, ring + 1, [&](std::uint32_t edge) {
      const Vec2<double> tail = edges.vertex(edge);
      const Vec2<double> head = edges.vertex(edge + 1);
      const Box box{formula::lower(tail, head), formula::upper(tail, head)};
      if (count == 0 || edge - leaves[count - 1].first >= span) leaves[count++] = {box, edge, 0};
      Leaf& leaf = leaves[count - 1];
      leaf.box = merged(leaf.box, box);
      leaf.edges |= 1U << (edge - leaf.first);
      span = edges_per_leaf;
    });
  }
  return count;
}

/// The number of leaves under each child of a node but the last. It is a power of `tree_width`.
std::size_t child_capacity(std::size_t leaves) {
  std::size_t capacity = 1;
  while (capacity * tree_width < leaves) capacity *= tree_width;
  return capacity;
}

std::size_t nodes_for(std::size_t leaves) {
  const std::size_t capacity = child_capacity(leaves);
  if (capacity == 1) return 1;
  const std::size_t rest = leaves % capacity;
  return 1 + leaves / capacity * nodes_for(capacity) + (rest > 1 ? nodes_for(rest) : 0);
}

/// Orders leaves into compact groups of `capacity`, by halving across the wider direction.
void group(std::span<Leaf> leaves, std::size_t capacity) {
  if (leaves.size() <= capacity) return;
  Box spread{middle(leaves[0]), middle(leaves[0])};
  for (const Leaf& leaf : leaves) spread = merged(spread, {middle(leaf), middle(leaf)});
  const Vec2<double> extent = spread.high - spread.low;
  const auto axis = extent.x > extent.y ? &Vec2<double>::x : &Vec2<double>::y;
  const std::size_t half = (leaves.size() + capacity - 1) / capacity / 2 * capacity;
  std::nth_element(
      leaves.data(), leaves.data() + half, leaves.data() + leaves.size(),
      [axis](const Leaf& a, const Leaf& b) { return middle(a).*axis < middle(b).*axis; });
  group(leaves.first(half), capacity);
  group(leaves.subspan(half), capacity);
}

/// Fills the node `next` and those after it, and returns the box of all the leaves.
Box fill_nodes(std::span<Leaf> leaves, TreeNode* nodes, std::uint32_t& next) {
  TreeNode& node = nodes[next++] = TreeNode{};
  const std::size_t capacity = child_capacity(leaves.size());
  if (capacity > 1) group(leaves, capacity);
  Box all = leaves[0].box;
  for (std::size_t first = 0; first < leaves.size(); first += capacity) {
    const std::span part = leaves.subspan(first, std::min(capacity, leaves.size() - first));
    Leaf child = part[0];
    if (part.size() > 1) {
      child = {{}, next, 0};
      child.box = fill_nodes(part, nodes, next);
    }
    const std::uint32_t k = node.count++;
    node.low_x[k] = child.box.low.x;
    node.low_y[k] = child.box.low.y;
    node.high_x[k] = child.box.high.x;
    node.high_y[k] = child.box.high.y;
    node.child[k] = child.first;
    node.edges[k] = child.edges;
    node.leaves |= (child.edges != 0 ? 1U : 0U) << k;
    all = merged(all, child.box);
  }
  return all;
}

}  // namespace

bool build_tree(const Heap& heap, const EdgesView& edges, HeapArray<TreeNode>& nodes) noexcept {
  HeapArray<Leaf> leaves;
  if (!leaves.allocate(heap, edges.offsets[edges.ring_count] / edges_per_leaf + edges.ring_count))
    return false;
  const std::size_t count = list_leaves(edges, leaves.data());
  if (!nodes.allocate(heap, nodes_for(count))) return false;
  std::uint32_t next = 0;
  fill_nodes({leaves.data(), count}, nodes.data(), next);
  return true;
}

}  // namespace sameside::build
