// Searching a tree of boxes for a *packet* of queries at once. One search is a chain of cache
// misses and of branches that no CPU can predict. Lists of work for many queries keep the CPU busy
// instead.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/assert.hpp"
#include "base/block.hpp"
#include "layout/edge_tree.hpp"
#include "search/tree_search.hpp"
#include "simd/position_list.hpp"

namespace sameside::SAMESIDE_ISA {

inline constexpr std::size_t packet_size = 32;

/// A stack of children of nodes, each to be searched for one member of a packet. Child k of node n
/// has the id `n * tree_width + k`.
template <std::size_t Capacity>
struct Children {
  std::uint32_t ids[Capacity + tree_width];
  std::uint8_t members[Capacity + tree_width];
  std::size_t size = 0;

  SAMESIDE_INLINE void push(std::uint32_t node, unsigned children, std::uint32_t member) {
    SAMESIDE_ASSERT(size <= Capacity);
    __builtin_memset(members + size, static_cast<int>(member), tree_width);
    size += list_bits(children, node * tree_width, ids + size);
  }
};

/// Searches for the members whose bits are set. `wanted(node, member)` sets a bit for each child of
/// that node to search, and `leaf(first, present, member)` examines a leaf.
template <class Node, class Wanted, class Leaf>
SAMESIDE_INLINE void search_packet(const Node* nodes, std::uint32_t members, Wanted wanted,
                                   Leaf leaf) {
  Children<packet_size * tree_width*(max_tree_depth - 1)> branches;
  std::uint32_t visited[packet_size], visitors[packet_size];
  std::size_t count = 0;
  for (; members != 0; members &= members - 1, ++count) {
    visited[count] = 0;
    visitors[count] = __builtin_ctz(members);
  }
  while (count > 0) {
    unsigned children[packet_size];
    for (std::size_t k = 0; k < count; ++k) children[k] = wanted(visited[k], visitors[k]);
    Children<packet_size * tree_width> leaves;
    for (std::size_t k = 0; k < count; ++k) {
      const Node& node = nodes[visited[k]];
      branches.push(visited[k], children[k] & ((1U << node.count) - 1) & ~node.leaves, visitors[k]);
      leaves.push(visited[k], children[k] & node.leaves, visitors[k]);
    }
    for (std::size_t k = 0; k < leaves.size; ++k) {
      const Node& node = nodes[leaves.ids[k] / tree_width];
      const std::uint32_t child = leaves.ids[k] % tree_width;
      leaf(node.child[child], node.items[child], leaves.members[k]);
    }
    // Taking the newest first makes the search depth-first, which keeps the stack short.
    count = at_most(branches.size, packet_size);
    branches.size -= count;
    for (std::size_t k = 0; k < count; ++k) {
      const std::uint32_t id = branches.ids[branches.size + k];
      visited[k] = nodes[id / tree_width].child[id % tree_width];
      visitors[k] = branches.members[branches.size + k];
    }
  }
}

/// Runs `visit_below` for those of a packet of probes whose bits are set.
template <class Node, class Probe>
[[gnu::noinline]] void visit_together(const Node* nodes, Probe* probes, std::uint32_t members) {
  search_packet(
      nodes, members,
      [&](std::uint32_t node, std::uint32_t member) SAMESIDE_INLINE_LAMBDA {
        return children_to_visit(nodes[node], probes[member]) & (0U - (members >> member & 1));
      },
      [&](std::uint32_t first, unsigned present, std::uint32_t member) SAMESIDE_INLINE_LAMBDA {
        if ((members >> member & 1) != 0 && probes[member].leaf(first, present))
          members &= ~(1U << member);
      });
}

/// Searches for each of `size` queries. `start(i, probe)` sets a probe up, and returns whether it
/// needs a search. `finish(i, probe)` is called in order, and after that query's `start`.
template <class Probe, class Tree, class Start, class Finish>
SAMESIDE_INLINE void search_each(const Tree& tree, std::size_t size, Start start, Finish finish) {
  Probe probes[packet_size];
  for (std::size_t first = 0; first < size; first += packet_size) {
    const std::size_t count = at_most(size - first, packet_size);
    std::uint32_t members = 0;
    for (std::size_t k = 0; k < count; ++k) members |= (start(first + k, probes[k]) ? 1U : 0U) << k;
    if (tree.nodes != nullptr) visit_together(tree.nodes, probes, members);
    for (; tree.nodes == nullptr && members != 0; members &= members - 1)
      examine_every(tree, probes[__builtin_ctz(members)]);
    for (std::size_t k = 0; k < count; ++k) finish(first + k, probes[k]);
  }
}

}  // namespace sameside::SAMESIDE_ISA
