// Searching the edge tree for one query.
//
// A *probe* is what a search looks for. Every probe has these functions, which return true to end
// the search:
//   leaf(first, present)  Examines a leaf, which has the edge `first + i` for each set bit i.
//   edge(number)          Examines one edge. A shape with no tree has each of its edges examined.
// `visit_edges` takes boxes in any order, and needs:
//   may_hold(low, high)   For boxes across the lanes: false if nothing in the box counts.
// `search_edges` takes the nearest box first, and needs:
//   key(low, high)        For boxes across the lanes: a lower bound, such as a squared distance,
//   for
//                         every edge in the box. It is not negative. NaN skips the box.
//   limit()               Boxes whose key exceeds this are skipped. It is never NaN.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"
#include "layout/edge_tree.hpp"
#include "simd/lanes/lanes.hpp"

namespace sameside::SAMESIDE_ISA {

/// Numbers that are not negative are ordered as their bits are, with NaN last.
SAMESIDE_INLINE std::uint64_t order_of(double key) {
  return __builtin_bit_cast(std::uint64_t, key);
}

/// The edge with the least score, which is a squared distance or a t and is never negative. The
/// lowest number wins a tie.
struct BestEdge {
  double score = infinity;
  std::uint32_t edge = no_edge;

  SAMESIDE_INLINE void offer(double with_score, std::uint32_t number) {
    // There is no branch. Adding 1 turns < into <= for an edge that would win a tie, and adding 0.0
    // turns -0 into 0.
    const std::uint64_t offered = order_of(with_score + 0.0);
    const std::uint64_t held = order_of(score);
    const bool is_better = offered < held + (number < edge ? 1 : 0);
    edge ^= (edge ^ number) & (0U - static_cast<std::uint32_t>(is_better));
    score = min(with_score + 0.0, score);
  }
};

/// The position of the least of eight numbers, or of the first such. Only those count whose bit is
/// set in `present`, and they are finite.
SAMESIDE_INLINE std::uint32_t position_of_least(const double* numbers, unsigned present) {
  Doubles least = infinity;
  for (std::size_t k = 0; k < tree_width; k += Doubles::size) {
    const Mask<double> is_included{native::from_bits(present >> k)};
    least = min(least, select(is_included, Doubles::load(numbers + k), Doubles(infinity)));
  }
  least = native::least_lane(least.raw);
  unsigned equal = 0;
  for (std::size_t k = 0; k < tree_width; k += Doubles::size)
    equal |= bits(Doubles::load(numbers + k) == least) << k;
  return __builtin_ctz(equal & present);
}

template <class Probe>
bool search_below(const TreeNode* nodes, const TreeNode& node, Probe& probe) {
  double keys[tree_width];
#pragma GCC unroll 8
  for (std::size_t k = 0; k < tree_width; k += Doubles::size) {
    probe
        .key(load_points(node.low_x + k, node.low_y + k),
             load_points(node.high_x + k, node.high_y + k))
        .store(keys + k);
  }
  // A child's number replaces its key's last bits, so that one minimum finds both.
  constexpr std::uint64_t number_bits = tree_width - 1;
  std::uint64_t waiting[tree_width];
  for (std::uint32_t k = 0; k < tree_width; ++k) {
    waiting[k] = k < node.count ? (order_of(keys[k]) & ~number_bits) | k : UINT64_MAX;
  }
  for (;;) {
    std::uint64_t least = waiting[0];
#pragma GCC unroll 8
    for (std::size_t k = 1; k < tree_width; ++k) least = waiting[k] < least ? waiting[k] : least;
    if (least > (order_of(probe.limit()) | number_bits)) return false;
    const std::size_t k = least & number_bits;
    waiting[k] = UINT64_MAX;
    if (node.edges[k] != 0 ? probe.leaf(node.child[k], node.edges[k])
                           : search_below(nodes, nodes[node.child[k]], probe))
      return true;
  }
}

template <class Probe>
SAMESIDE_INLINE unsigned children_to_visit(const TreeNode& node, const Probe& probe) {
  unsigned children = 0;
#pragma GCC unroll 8
  for (std::size_t k = 0; k < tree_width; k += Doubles::size) {
    children |= bits(probe.may_hold(load_points(node.low_x + k, node.low_y + k),
                                    load_points(node.high_x + k, node.high_y + k)))
                << k;
  }
  return children;
}

template <class Probe>
bool visit_below(const TreeNode* nodes, const TreeNode& node, Probe& probe) {
  unsigned children = children_to_visit(node, probe) & ((1U << node.count) - 1);
  for (; children != 0; children &= children - 1) {
    const int k = __builtin_ctz(children);
    if (node.edges[k] != 0 ? probe.leaf(node.child[k], node.edges[k])
                           : visit_below(nodes, nodes[node.child[k]], probe))
      return true;
  }
  return false;
}

template <class Probe>
bool examine_every_edge(const EdgesView& edges, Probe& probe) {
  bool ended = false;
  edges.for_each_edge([&](std::uint32_t edge) { ended = ended || probe.edge(edge); });
  return ended;
}

// These two return whether the probe ended the search.

template <class Probe>
SAMESIDE_INLINE bool search_edges(const EdgesView& edges, Probe& probe) {
  return edges.nodes != nullptr ? search_below(edges.nodes, edges.nodes[0], probe)
                                : examine_every_edge(edges, probe);
}
template <class Probe>
SAMESIDE_INLINE bool visit_edges(const EdgesView& edges, Probe& probe) {
  return edges.nodes != nullptr ? visit_below(edges.nodes, edges.nodes[0], probe)
                                : examine_every_edge(edges, probe);
}

/// Hands `probe.edge` those of a leaf's edges for which `may_count(tail, head)` holds.
template <class Probe, class Filter>
SAMESIDE_INLINE bool examine_leaf(const EdgesView& edges, std::uint32_t first, unsigned present,
                                  Probe& probe, Filter may_count) {
  unsigned passed = 0;
  for (std::uint32_t k = 0; k < tree_width; k += Doubles::size) {
    const double* x = edges.x + first + k;
    const double* y = edges.y + first + k;
    passed |= bits(may_count(load_points(x, y), load_points(x + 1, y + 1))) << k;
  }
  for (passed &= present; passed != 0; passed &= passed - 1) {
    if (probe.edge(first + __builtin_ctz(passed))) return true;
  }
  return false;
}

}  // namespace sameside::SAMESIDE_ISA
