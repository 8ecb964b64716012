#include "build/tree_builder.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "math/formulas/points.hpp"

namespace sameside::build {
namespace {

using Keys = std::span<LeafKey>;

constexpr int half_bits = 15;
constexpr std::uint64_t half_mask = (1U << half_bits) - 1;

LeafKey key_of(const Box& box, std::uint64_t number) {
  const auto with_half = [](double low, double high, std::uint64_t half) {
    return std::bit_cast<double>((std::bit_cast<std::uint64_t>(low / 2 + high / 2) & ~half_mask) |
                                 half);
  };
  return {Pair{with_half(box.low.x, box.high.x, number >> half_bits),
               with_half(box.low.y, box.high.y, number & half_mask)}};
}

std::size_t number_of(const LeafKey& key) {
  const auto half = [](double coordinate) {
    return std::bit_cast<std::uint64_t>(coordinate) & half_mask;
  };
  return half(key.middle[0]) << half_bits | half(key.middle[1]);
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

/// Moves the `count` leaves that are lowest on an axis to the front. The standard library's
/// selection would leave an order that differs between implementations, and with it a shape's
/// bytes.
template <int Axis>
void move_lowest_to_front(Keys leaves, std::size_t count) {
  const auto key = [](const LeafKey& leaf) { return leaf.middle[Axis]; };
  const auto partition = [&](std::size_t first, std::size_t end, auto goes_first) {
    // Swapping every leaf is quicker than a branch that cannot be predicted.
    for (std::size_t k = first; k < end; ++k) {
      const LeafKey leaf = leaves[k];
      leaves[k] = leaves[first];
      leaves[first] = leaf;
      first += goes_first(key(leaf)) ? 1 : 0;
    }
    return first;
  };
  std::uint64_t random = leaves.size();
  for (std::size_t first = 0, end = leaves.size(); first < count && count < end;) {
    const auto sample = [&] {
      random = random * 6364136223846793005 + 1442695040888963407;
      return key(leaves[first + ((random >> 32) * (end - first) >> 32)]);
    };
    const double a = sample(), b = sample(), c = sample();
    const double pivot = max(min(a, b), min(max(a, b), c));
    const std::size_t below = partition(first, end, [pivot](double at) { return at < pivot; });
    if (below > count) {
      end = below;
    } else {
      first =
          below > first ? below : partition(first, end, [pivot](double at) { return at == pivot; });
    }
  }
}

/// Orders leaves into compact groups of `capacity`, by halving across the wider direction.
void group(Keys leaves, std::size_t capacity) {
  if (leaves.size() <= capacity || capacity == 1) return;
  Pair low = leaves[0].middle, high = low;
  for (const LeafKey& leaf : leaves) {
    low = min(low, leaf.middle);
    high = max(high, leaf.middle);
  }
  const Pair extent = high - low;
  const std::size_t half = (leaves.size() + capacity - 1) / capacity / 2 * capacity;
  (extent[0] > extent[1] ? move_lowest_to_front<0> : move_lowest_to_front<1>)(leaves, half);
  group(leaves.first(half), capacity);
  group(leaves.subspan(half), capacity);
}

struct NodeWriter {
  const TreeLeaf* leaves;
  TreeNode* nodes;

  /// Fills a node whose leaves are grouped, and those below it, and returns its box.
  /// `each(count, fill)` calls `fill` for each number below `count`.
  template <class Each>
  Box fill_node(Keys keys, std::size_t number, Each each) const {
    const std::size_t capacity = child_capacity(keys.size()), child_nodes = nodes_for(capacity);
    TreeNode& node = nodes[number] = TreeNode{};
    node.count = static_cast<std::uint32_t>((keys.size() + capacity - 1) / capacity);
    each(node.count, [&](std::size_t k) {
      const Keys own = keys.subspan(k * capacity, std::min(capacity, keys.size() - k * capacity));
      const std::size_t below = number + 1 + k * child_nodes;
      const TreeLeaf child = own.size() == 1 ? leaves[number_of(own[0])]
                                             : TreeLeaf{fill_subtree(own, below),
                                                        static_cast<std::uint32_t>(below), 0};
      node.low[0][k] = child.box.low.x;
      node.low[1][k] = child.box.low.y;
      node.high[0][k] = child.box.high.x;
      node.high[1][k] = child.box.high.y;
      node.child[k] = child.first;
      node.items[k] = child.edges;
    });
    Box all = empty_box;
    for (std::uint32_t k = 0; k < node.count; ++k) {
      node.leaves |= (node.items[k] != 0 ? 1U : 0U) << k;
      all = merged(all, {{node.low[0][k], node.low[1][k]}, {node.high[0][k], node.high[1][k]}});
    }
    return all;
  }

  [[nodiscard]] Box fill_subtree(Keys keys, std::size_t number) const {
    const std::size_t capacity = child_capacity(keys.size());
    if (capacity == tree_width) {
      for (const LeafKey& key : keys) __builtin_prefetch(leaves + number_of(key));
    }
    group(keys, capacity);
    return fill_node(keys, number, [](std::size_t count, auto fill) {
      for (std::size_t k = 0; k < count; ++k) fill(k);
    });
  }
};

}  // namespace

bool TreeBuilder::list_leaves(const Heap& heap, const EdgesView& edges) noexcept {
  if (edges.ring_count == 0) return true;
  if (!leaves_.allocate(heap, edges.offsets[edges.ring_count] / edges_per_leaf + edges.ring_count))
    return false;
  // A new ring starts a new leaf, unless the current leaf spans fewer than four vertices.
  constexpr std::uint32_t least_span = 4;
  TreeLeaf* const leaves = leaves_.data();
  std::size_t count = 0;
  Box box{};
  std::uint32_t first = 0, mask = 0;
  for (std::size_t ring = 0; ring < edges.ring_count; ++ring) {
    // Two triangles that touch may share a leaf too. Each stores four vertices, or five if it came
    // closed.
    const bool joins = edges.offsets[ring + 1] - first <= 10 &&
                       formula::in_box(edges.vertex(edges.offsets[ring]), box.low, box.high);
    std::uint32_t span = joins ? edges_per_leaf : least_span;
    edges.for_each_edge(ring, ring + 1, [&](std::uint32_t edge) {
      const V2 tail = edges.tail(edge), head = edges.head(edge);
      if (mask == 0 || edge - first >= span) {
        if (mask != 0) leaves[count++] = {box, first, static_cast<std::uint8_t>(mask)};
        box = empty_box;
        first = edge;
        mask = 0;
      }
      box = merged(box, merged({tail, tail}, {head, head}));
      mask |= 1U << (edge - first);
      span = edges_per_leaf;
    });
  }
  leaves[count] = {box, first, static_cast<std::uint8_t>(mask)};
  if (!keys_.allocate(heap, count + 1)) return false;
  count_ = count + 1;
  return true;
}

void order_in_leaves(std::span<LeafKey> points) noexcept { group(points, edges_per_leaf); }

bool TreeBuilder::list_points(const Heap& heap, std::span<const LeafKey> points) noexcept {
  const std::size_t count = (points.size() + edges_per_leaf - 1) / edges_per_leaf;
  if (!leaves_.allocate(heap, count) || !keys_.allocate(heap, count)) return false;
  for (std::uint32_t first = 0; first < points.size(); first += edges_per_leaf) {
    const std::size_t size = std::min<std::size_t>(edges_per_leaf, points.size() - first);
    Box box = empty_box;
    for (const LeafKey& point : points.subspan(first, size))
      box = merged(box, {as_point(point.middle), as_point(point.middle)});
    leaves_[count_++] = {box, first, static_cast<std::uint8_t>((1U << size) - 1)};
  }
  return true;
}

std::size_t TreeBuilder::node_count() const noexcept { return count_ == 0 ? 0 : nodes_for(count_); }

void TreeBuilder::group_at_root() noexcept {
  for (std::size_t k = 0; k < count_; ++k) keys_[k] = key_of(leaves_[k].box, k);
  group(keys_.span(), child_capacity(count_));
}

void TreeBuilder::write(TreeNode* nodes, Workers workers) noexcept {
  constexpr std::size_t leaves_worth_a_thread = 4096;
  if (count_ == 0) return;
  NodeWriter{leaves_.data(), nodes}.fill_node(keys_.span(), 0, [&](std::size_t count, auto fill) {
    for_each_task(workers, count, count_ / leaves_worth_a_thread + 1, fill);
  });
}

}  // namespace sameside::build
