// Finds the closest edges of a *packet* of 16 points at once. One search is a chain of cache misses
// and of branches that no CPU can predict. Lists of work for many points keep the CPU busy instead.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/assert.hpp"
#include "base/block.hpp"
#include "layout/edge_tree.hpp"
#include "math/edge_ranking.hpp"
#include "math/formulas/distances.hpp"
#include "math/formulas/points.hpp"
#include "search/tree_search.hpp"
#include "simd/position_list.hpp"

namespace sameside::SAMESIDE_ISA {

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

class ClosestPacket {
 public:
  static constexpr std::size_t capacity = 16;

  SAMESIDE_INLINE explicit ClosestPacket(const EdgesView& edges) : edges_(edges) {}

  /// Adds a point. Its closest edge is written to `*found` before `finish` returns.
  SAMESIDE_INLINE void add(V2 p, std::uint32_t* found) {
    points_[size_] = p;
    found_[size_++] = found;
    if (size_ == capacity) finish();
  }

  [[gnu::flatten]] void finish() {
    descend();
    Visit batch[capacity];
    for (std::uint32_t point = 0; point < size_; ++point) batch[point] = {0, point};
    open(batch, size_);
    while (branches_.size > 0) {
      // Taking the newest first makes the search depth-first, which keeps the stack short.
      std::size_t count = 0;
      for (; count < capacity && branches_.size > 0; ++count) {
        const Child child = branches_.pop();
        batch[count] = {target_of(child.id), child.point};
      }
      open(batch, count);
    }
    for (std::size_t point = 0; point < size_; ++point) *found_[point] = best_[point].edge;
    size_ = 0;
  }

 private:
  /// A tree over 2^31 edges is no deeper.
  static constexpr std::size_t max_depth = 10;

  /// A child of a node, to be searched for one point of the packet. Child k of node n has the `id`
  /// `n * tree_width + k`.
  struct Child {
    std::uint32_t id, point;
  };

  /// A node, to be searched for one point of the packet.
  struct Visit {
    std::uint32_t node, point;
  };

  /// A stack of children.
  template <std::size_t Capacity>
  struct Children {
    std::uint32_t ids[Capacity + tree_width];
    std::uint8_t points[Capacity + tree_width];
    std::size_t size = 0;

    SAMESIDE_INLINE void push(std::uint32_t node, unsigned children, std::uint32_t point) {
      SAMESIDE_ASSERT(size <= Capacity);
      __builtin_memset(points + size, static_cast<int>(point), tree_width);
      size += list_bits(children, node * tree_width, ids + size);
    }
    SAMESIDE_INLINE Child pop() {
      --size;
      return {ids[size], points[size]};
    }
  };

  /// The child's node or, for a leaf, its first edge.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t target_of(std::uint32_t id) const {
    return edges_.nodes[id / tree_width].child[id % tree_width];
  }
  /// 0 unless the child is a leaf.
  [[nodiscard]] SAMESIDE_INLINE std::uint8_t edges_of(std::uint32_t id) const {
    return edges_.nodes[id / tree_width].edges[id % tree_width];
  }
  [[nodiscard]] SAMESIDE_INLINE Doubles key(const TreeNode& node, std::size_t k,
                                            std::uint32_t point) const {
    return formula::squared_distance_to_box(broadcast(points_[point]),
                                            load_points(node.low_x + k, node.low_y + k),
                                            load_points(node.high_x + k, node.high_y + k));
  }

  /// Follows each point's nearest boxes down to one leaf, whose edges give it a first limit.
  SAMESIDE_INLINE void descend() {
    for (bool at_root = true, deeper = true; deeper; at_root = false) {
      deeper = false;
      for (std::uint32_t point = 0; point < size_; ++point) {
        if (!at_root && edges_of(first_leaf_[point]) != 0) continue;
        const std::uint32_t at = at_root ? 0 : target_of(first_leaf_[point]);
        double keys[tree_width];
        for (std::size_t k = 0; k < tree_width; k += Doubles::size)
          key(edges_.nodes[at], k, point).store(keys + k);
        first_leaf_[point] =
            at * tree_width + position_of_least(keys, (1U << edges_.nodes[at].count) - 1);
        deeper |= edges_of(first_leaf_[point]) == 0;
      }
    }
    for (std::uint32_t point = 0; point < size_; ++point) {
      best_[point] = {};
      examine({first_leaf_[point], point});
    }
  }

  /// Sets a bit for each child that may hold an edge as close as the best so far, but not for the
  /// leaf that `descend` has examined.
  [[nodiscard]] SAMESIDE_INLINE unsigned close_children(Visit visit) const {
    const TreeNode& node = edges_.nodes[visit.node];
    unsigned close = 0;
    for (std::size_t k = 0; k < tree_width; k += Doubles::size)
      close |= bits(key(node, k, visit.point) <= best_[visit.point].score) << k;
    const std::uint32_t examined = first_leaf_[visit.point];
    return close & ((1U << node.count) - 1) &
           ~((examined / tree_width == visit.node ? 1U : 0U) << (examined % tree_width));
  }

  /// Of the close children of these nodes, examines the leaves and stacks the others.
  SAMESIDE_INLINE void open(const Visit* visits, std::size_t count) {
    unsigned close[capacity];
    for (std::size_t k = 0; k < count; ++k) close[k] = close_children(visits[k]);
    Children<capacity * tree_width> leaves;
    for (std::size_t k = 0; k < count; ++k) {
      const unsigned is_leaf = edges_.nodes[visits[k].node].leaves;
      branches_.push(visits[k].node, close[k] & ~is_leaf, visits[k].point);
      leaves.push(visits[k].node, close[k] & is_leaf, visits[k].point);
    }
    while (leaves.size > 0) examine(leaves.pop());
  }

  SAMESIDE_INLINE void examine(Child leaf) {
    const std::uint32_t first = target_of(leaf.id);
    const Points p = broadcast(points_[leaf.point]);
    double scores[tree_width];
    for (std::uint32_t k = 0; k < tree_width; k += Doubles::size) {
      const double* x = edges_.x + first + k;
      const double* y = edges_.y + first + k;
      formula::squared_distance_to_edge(p, load_points(x, y), load_points(x + 1, y + 1))
          .store(scores + k);
    }
    const std::uint32_t k = position_of_least(scores, edges_of(leaf.id));
    best_[leaf.point].offer(scores[k], first + k);
  }

  const EdgesView edges_;
  V2 points_[capacity];
  std::uint32_t* found_[capacity];
  BestEdge best_[capacity];
  std::uint32_t first_leaf_[capacity];
  std::size_t size_ = 0;
  Children<capacity * tree_width * max_depth> branches_;
};

/// For a point or a shape so large or small that squared distances cannot rank the edges.
inline std::uint32_t closest_edge_at_any_magnitude(const EdgesView& edges, V2 p) {
  std::uint32_t closest = no_edge;
  math::EdgeDistance least;
  edges.for_each_edge([&](std::uint32_t edge) {
    if (const math::EdgeDistance distance(p, edges.tail(edge), edges.head(edge));
        distance < least) {
      closest = edge;
      least = distance;
    }
  });
  return closest;
}

/// Writes each point's closest edge to `found`. A point gets `no_edge` if it is not finite, or if
/// its region code has any bit of `skipped_codes`.
template <class T>
[[gnu::noinline]] void find_closest_edges(const EdgesView& edges, const PointBlock<T>& points,
                                          const std::uint8_t* codes, std::uint8_t skipped_codes,
                                          std::uint32_t* found) {
  ClosestPacket packet(edges);
  for (std::size_t i = 0; i < points.size; ++i) {
    const V2 p = points[i];
    if ((codes[i] & skipped_codes) != 0 || !formula::all_finite(p)) {
      found[i] = no_edge;
    } else if (!edges.can_square_distances || !math::can_square_distances_from(p)) {
      found[i] = closest_edge_at_any_magnitude(edges, p);
    } else if (edges.nodes != nullptr) {
      packet.add(p, found + i);
    } else {
      BestEdge best;
      edges.for_each_edge([&](std::uint32_t edge) {
        best.offer(formula::squared_distance_to_edge(p, edges.tail(edge), edges.head(edge)), edge);
      });
      found[i] = best.edge;
    }
  }
  packet.finish();
}

}  // namespace sameside::SAMESIDE_ISA
