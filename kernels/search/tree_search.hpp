// Searching a tree of boxes for one query.
//
// A *probe* is what a search looks for. Every probe has these functions, which return true to end
// the search:
//   leaf(first, present)  Examines a leaf, which has the item `first + i` for each set bit i.
//   item(number)          Examines one item. A shape with no tree has each of its items examined.
// `visit_edges` takes boxes in any order, and needs:
//   may_hold(low, high)   For boxes across the lanes: false if nothing in the box counts.
// `search_edges` takes the nearest box first, and needs:
//   key(low, high)        For boxes across the lanes: a lower bound, such as a squared distance,
//   for
//                         every edge in the box. It is not negative. NaN skips the box.
//   limit()               Boxes whose key exceeds this are skipped. It is never NaN.
// In space the boxes are floats, and `near_children(node, keys)` stands in for `key`. It writes the
// keys, and sets a bit for each child that is within the limit.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"
#include "layout/edge_tree.hpp"
#include "layout/space_tree.hpp"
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

SAMESIDE_INLINE Points corners_of(const double (&axes)[2][tree_width], std::size_t k) {
  return load_points(axes[0] + k, axes[1] + k);
}
SAMESIDE_INLINE Vec3<NodeFloats> corners_of(const float (&axes)[3][tree_width], std::size_t k) {
  return {NodeFloats::load(axes[0] + k), NodeFloats::load(axes[1] + k),
          NodeFloats::load(axes[2] + k)};
}

/// The leading 24 bits of a key, which are ordered as keys are. They are enough to sort children
/// by.
SAMESIDE_INLINE std::uint32_t rank_of(double key) {
  return static_cast<std::uint32_t>(order_of(key) << 1 >> 40);
}
SAMESIDE_INLINE std::uint32_t rank_of(float key) {
  return __builtin_bit_cast(std::uint32_t, key) << 1 >> 8;
}

template <class Probe>
SAMESIDE_INLINE unsigned near_children(const TreeNode& node, const Probe& probe, double* keys) {
  unsigned children = 0;
#pragma GCC unroll 8
  for (std::size_t k = 0; k < tree_width; k += Doubles::size) {
    const Doubles key = probe.key(corners_of(node.low, k), corners_of(node.high, k));
    key.store(keys + k);
    children |= bits(key <= probe.limit()) << k;
  }
  return children;
}
template <class Probe>
SAMESIDE_INLINE unsigned near_children(const SpaceNode& node, const Probe& probe, float* keys) {
  return probe.near_children(node, keys);
}

/// Children that wait to be searched. Each is its rank, its items and its target, from the top bits
/// down.
class WaitingChildren {
 public:
  /// Adds all of a node's chosen children but the nearest, which it returns. There is at least one.
  template <class Node, class Key>
  SAMESIDE_INLINE std::uint64_t all_but_nearest(const Node& node, const Key* keys,
                                                unsigned children) {
    const auto entry = [&](int k) SAMESIDE_INLINE_LAMBDA {
      return std::uint64_t{rank_of(keys[k]) << 8 | node.items[k]} << 32 | node.child[k];
    };
    std::uint64_t nearest = entry(__builtin_ctz(children));
    const std::size_t first = size_;
    while ((children &= children - 1) != 0) {
      // The new entry sinks through the sorted ones with no branch on their order.
      std::uint64_t moving = entry(__builtin_ctz(children));
      for (std::size_t k = first; k < size_; ++k) put_in_order(entries_[k], moving);
      put_in_order(moving, nearest);
      entries_[size_++] = moving;
    }
    return nearest;
  }

  /// Takes the next child whose rank is within the limit. False if there is none.
  SAMESIDE_INLINE bool take(std::uint32_t most_rank, std::uint64_t& entry) {
    while (size_ > 0) {
      entry = entries_[--size_];
      if (entry >> 40 <= most_rank) return true;
    }
    return false;
  }

 private:
  SAMESIDE_INLINE static void put_in_order(std::uint64_t& farther, std::uint64_t& nearer) {
    const std::uint64_t a = farther, b = nearer;
    farther = a > b ? a : b;
    nearer = a > b ? b : a;
  }

  std::size_t size_ = 0;
  std::uint64_t entries_[max_tree_depth * tree_width];
};

template <class Node, class Probe>
SAMESIDE_INLINE bool search_tree(const Node* nodes, Probe& probe) {
  WaitingChildren waiting;
  for (std::uint64_t entry = 0;;) {
    const auto target = static_cast<std::uint32_t>(entry);
    if (const auto items = static_cast<std::uint8_t>(entry >> 32); items != 0) {
      if (probe.leaf(target, items)) return true;
    } else {
      const Node& node = nodes[target];
      decltype(probe.limit()) keys[tree_width];
      if (const unsigned children = near_children(node, probe, keys) & ((1U << node.count) - 1);
          children != 0) {
        entry = waiting.all_but_nearest(node, keys, children);
        continue;
      }
    }
    if (!waiting.take(rank_of(probe.limit()), entry)) return false;
  }
}

template <class Node, class Probe>
SAMESIDE_INLINE unsigned children_to_visit(const Node& node, const Probe& probe) {
  unsigned children = 0;
#pragma GCC unroll 8
  for (std::size_t k = 0; k < tree_width; k += decltype(corners_of(node.low, 0).x)::size)
    children |= bits(probe.may_hold(corners_of(node.low, k), corners_of(node.high, k))) << k;
  return children;
}

template <class Node, class Probe>
bool visit_below(const Node* nodes, const Node& node, Probe& probe) {
  unsigned children = children_to_visit(node, probe) & ((1U << node.count) - 1);
  for (; children != 0; children &= children - 1) {
    const int k = __builtin_ctz(children);
    if (node.items[k] != 0 ? probe.leaf(node.child[k], node.items[k])
                           : visit_below(nodes, nodes[node.child[k]], probe))
      return true;
  }
  return false;
}

template <class Probe>
bool examine_every(const EdgesView& edges, Probe& probe) {
  bool ended = false;
  edges.for_each_edge([&](std::uint32_t edge) { ended = ended || probe.item(edge); });
  return ended;
}

template <class Probe>
[[gnu::noinline]] bool examine_every(const FaceTree& tree, Probe& probe) {
  for (std::uint32_t slot = 0; slot < tree.count; ++slot) {
    if (probe.item(slot)) return true;
  }
  return false;
}

// These two return whether the probe ended the search.

template <class Probe>
[[gnu::noinline]] bool search_edges(const EdgesView& edges, Probe& probe) {
  return edges.nodes != nullptr ? search_tree(edges.nodes, probe) : examine_every(edges, probe);
}
template <class Probe>
SAMESIDE_INLINE bool visit_edges(const EdgesView& edges, Probe& probe) {
  return edges.nodes != nullptr ? visit_below(edges.nodes, edges.nodes[0], probe)
                                : examine_every(edges, probe);
}

/// Hands `probe.item` those of a leaf's edges for which `may_count(tail, head)` holds.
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
    if (probe.item(first + __builtin_ctz(passed))) return true;
  }
  return false;
}

}  // namespace sameside::SAMESIDE_ISA
