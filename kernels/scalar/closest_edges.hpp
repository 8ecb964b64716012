// Finding closest edges for a wave of points at once. One search is a chain of cache misses and
// branches that no CPU can guess; work lists over many points keep it busy instead.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/edge_tree.hpp"
#include "formulas/distances.hpp"
#include "formulas/points.hpp"
#include "scalar/projection.hpp"
#include "scalar/tree_search.hpp"

namespace sameside::scalar {

template <class Path>
class ClosestWave {
 public:
  static constexpr std::size_t capacity = 16;

  SAMESIDE_INLINE explicit ClosestWave(const EdgesView& edges) : edges_(edges) {}

  /// Its closest edge goes to `found` by the time that `finish` returns.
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
      // From the top, so that the list stays short.
      std::size_t count = 0;
      for (; count < capacity && branches_.size > 0; ++count) {
        const Child child = branches_.pop();
        batch[count] = {target_of(child.slot), child.point};
      }
      open(batch, count);
    }
    for (std::size_t point = 0; point < size_; ++point) *found_[point] = best_[point].edge;
    size_ = 0;
  }

 private:
  using Points = Vec2<typename Path::Numbers>;
  /// A tree over 2^31 edges is no deeper.
  static constexpr std::size_t max_depth = 10;

  /// A slot is a node's number times the tree's width, plus a child's place in it.
  struct Child {
    std::uint32_t slot, point;
  };

  struct Visit {
    std::uint32_t node, point;
  };

  template <std::size_t Capacity>
  struct Children {
    std::uint32_t slots[Capacity + tree_width];
    std::uint8_t points[Capacity + tree_width];
    std::size_t size = 0;

    SAMESIDE_INLINE void push(std::uint32_t node, unsigned children, std::uint32_t point) {
      __builtin_memset(points + size, static_cast<int>(point), tree_width);
      size += Path::list_bits(children, node * tree_width, slots + size);
    }
    SAMESIDE_INLINE Child pop() {
      --size;
      return {slots[size], points[size]};
    }
  };

  [[nodiscard]] SAMESIDE_INLINE std::uint32_t target_of(std::uint32_t slot) const {
    return edges_.nodes[slot / tree_width].child[slot % tree_width];
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint8_t edges_of(std::uint32_t slot) const {
    return edges_.nodes[slot / tree_width].edges[slot % tree_width];
  }
  [[nodiscard]] SAMESIDE_INLINE auto key(const TreeNode& node, std::size_t k,
                                         std::uint32_t point) const {
    return formula::squared_distance_to_box(Points{points_[point].x, points_[point].y},
                                            load_points<Path>(node.low_x + k, node.low_y + k),
                                            load_points<Path>(node.high_x + k, node.high_y + k));
  }

  /// Follows each point's nearest boxes down to one leaf, whose edges give it a first limit.
  SAMESIDE_INLINE void descend() {
    for (bool at_root = true, deeper = true; deeper; at_root = false) {
      deeper = false;
      for (std::uint32_t point = 0; point < size_; ++point) {
        if (!at_root && edges_of(first_leaf_[point]) != 0) continue;
        const std::uint32_t at = at_root ? 0 : target_of(first_leaf_[point]);
        double keys[tree_width];
        for (std::size_t k = 0; k < tree_width; k += Path::width)
          Path::store(key(edges_.nodes[at], k, point), keys + k);
        first_leaf_[point] =
            at * tree_width + Path::first_least(keys, (1U << edges_.nodes[at].count) - 1);
        deeper |= edges_of(first_leaf_[point]) == 0;
      }
    }
    for (std::uint32_t point = 0; point < size_; ++point) {
      best_[point] = {};
      examine({first_leaf_[point], point});
    }
  }

  /// The children that may hold an edge as close as the best so far.
  [[nodiscard]] SAMESIDE_INLINE unsigned close_children(Visit visit) const {
    const TreeNode& node = edges_.nodes[visit.node];
    unsigned close = 0;
    for (std::size_t k = 0; k < tree_width; k += Path::width)
      close |= Path::bits_of(key(node, k, visit.point) <= best_[visit.point].score) << k;
    const std::uint32_t examined = first_leaf_[visit.point];
    return close & ((1U << node.count) - 1) &
           ~((examined / tree_width == visit.node ? 1U : 0U) << (examined % tree_width));
  }

  /// Lists those that are nodes, and examines those that are leaves.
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
    const std::uint32_t first = target_of(leaf.slot);
    const Points p{points_[leaf.point].x, points_[leaf.point].y};
    double scores[tree_width];
    for (std::uint32_t k = 0; k < tree_width; k += Path::width) {
      const double* x = edges_.x + first + k;
      const double* y = edges_.y + first + k;
      Path::store(formula::squared_distance_to_edge(p, load_points<Path>(x, y),
                                                    load_points<Path>(x + 1, y + 1)),
                  scores + k);
    }
    const std::uint32_t k = Path::first_least(scores, edges_of(leaf.slot));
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

/// In: x, y. Shape: EdgeQuery. Finds the closest edge of each finite point whose code is 0.
template <class Path, class T>
void find_closest_edges(const Block<T>& block) {
  const EdgeQuery query = *static_cast<const EdgeQuery*>(block.shape);
  const EdgesView& edges = *query.edges;
  ClosestWave<Path> wave(edges);
  for (std::size_t i = 0; i < block.size; ++i) {
    const V2 p = point_at(block, 0, i);
    if (block.codes[i] != 0 || !formula::all_finite(p)) {
      query.found[i] = no_edge;
    } else if (!edges.is_moderate || max(abs(p.x), abs(p.y)) > 0x1p400) {
      query.found[i] = closest_edge_at_any_magnitude(edges, p);
    } else if (edges.nodes != nullptr) {
      wave.add(p, query.found + i);
    } else {
      BestEdge best;
      edges.for_each_edge([&](std::uint32_t edge) {
        best.offer(formula::squared_distance_to_edge(p, edges.vertex(edge), edges.vertex(edge + 1)),
                   edge);
      });
      query.found[i] = best.edge;
    }
  }
  wave.finish();
}

}  // namespace sameside::scalar
