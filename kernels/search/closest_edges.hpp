// Finds the closest edges of a packet of points at once.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/block.hpp"
#include "layout/edge_tree.hpp"
#include "math/edge_ranking.hpp"
#include "math/formulas/distances.hpp"
#include "math/formulas/points.hpp"
#include "search/packet_search.hpp"

namespace sameside::SAMESIDE_ISA {

class ClosestPacket {
 public:
  SAMESIDE_INLINE explicit ClosestPacket(const EdgesView& edges)
      : edges_(edges), slack_(squared(edges.box.high - edges.box.low) * 0x1p-70) {}

  /// Adds a point. Its closest edge is written to `*found` before `finish` returns. Boxes whose
  /// squared distance exceeds `limit` may be skipped.
  SAMESIDE_INLINE void add(V2 p, double limit, std::uint32_t* found) {
    points_[size_] = p;
    limits_[size_] = limit;
    found_[size_++] = found;
    if (size_ == packet_size) finish();
  }

  [[gnu::flatten]] void finish() {
    descend();
    search_packet(
        edges_.nodes, static_cast<std::uint32_t>((std::uint64_t{1} << size_) - 1),
        [this](std::uint32_t node, std::uint32_t point) { return close_children(node, point); },
        [this](std::uint32_t first, unsigned present, std::uint32_t point) {
          examine(first, present, point);
        });
    for (std::size_t point = 0; point < size_; ++point) *found_[point] = best_[point].edge;
    size_ = 0;
  }

 private:
  /// For a child's id, as `Children` has it: its node or, for a leaf, its first edge.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t target_of(std::uint32_t id) const {
    return edges_.nodes[id / tree_width].child[id % tree_width];
  }
  /// 0 unless the child is a leaf.
  [[nodiscard]] SAMESIDE_INLINE std::uint8_t edges_of(std::uint32_t id) const {
    return edges_.nodes[id / tree_width].items[id % tree_width];
  }
  [[nodiscard]] SAMESIDE_INLINE Doubles key(const TreeNode& node, std::size_t k,
                                            std::uint32_t point) const {
    return formula::squared_distance_to_box(broadcast(points_[point]),
                                            load_points(node.low[0] + k, node.low[1] + k),
                                            load_points(node.high[0] + k, node.high[1] + k));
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
      examine(target_of(first_leaf_[point]), edges_of(first_leaf_[point]), point);
    }
  }

  /// Sets a bit for each child that may hold an edge as close as the best so far, but not for the
  /// leaf that `descend` has examined.
  [[nodiscard]] SAMESIDE_INLINE unsigned close_children(std::uint32_t node, std::uint32_t point) {
    const TreeNode& own = edges_.nodes[node];
    const Points p = broadcast(points_[point]);
    // Each side of a box has a vertex on it, so no box can be farther than the far end of a near
    // side.
    Doubles least = infinity;
    for (std::size_t k = 0; k < tree_width; k += Doubles::size) {
      const Points low = load_points(own.low[0] + k, own.low[1] + k) - p,
                   high = load_points(own.high[0] + k, own.high[1] + k) - p;
      const Points to_low{low.x * low.x, low.y * low.y}, to_high{high.x * high.x, high.y * high.y};
      const Points near = formula::lower(to_low, to_high), far = formula::upper(to_low, to_high);
      least = min(least, select({native::from_bits(((1U << own.count) - 1) >> k)},
                                min(near.x + far.y, near.y + far.x), Doubles(infinity)));
    }
    double bound[Doubles::size];
    Doubles(native::least_lane(least.raw)).store(bound);
    limits_[point] = min(limits_[point], bound[0] * (1 + 0x1p-20) + slack_);
    unsigned close = 0;
    for (std::size_t k = 0; k < tree_width; k += Doubles::size)
      close |= bits(key(edges_.nodes[node], k, point) <= limits_[point]) << k;
    const std::uint32_t examined = first_leaf_[point];
    return close & ~((examined / tree_width == node ? 1U : 0U) << (examined % tree_width));
  }

  SAMESIDE_INLINE void examine(std::uint32_t first, unsigned present, std::uint32_t point) {
    const Points p = broadcast(points_[point]);
    double scores[tree_width];
    for (std::uint32_t k = 0; k < tree_width; k += Doubles::size) {
      const double* x = edges_.x + first + k;
      const double* y = edges_.y + first + k;
      formula::squared_distance_to_edge(p, load_points(x, y), load_points(x + 1, y + 1))
          .store(scores + k);
    }
    const std::uint32_t k = position_of_least(scores, present);
    best_[point].offer(scores[k], first + k);
    limits_[point] = min(limits_[point], scores[k]);
  }

  const EdgesView edges_;
  /// More than rounding adds to a squared distance, beyond 2^-20 of it.
  const double slack_;
  V2 points_[packet_size];
  double limits_[packet_size];
  std::uint32_t* found_[packet_size];
  BestEdge best_[packet_size];
  std::uint32_t first_leaf_[packet_size];
  std::size_t size_ = 0;
};

/// Calls `use(distance_of)` with the function that ranks edges as the closest to a finite point.
template <class Use>
SAMESIDE_INLINE void with_ranking(const EdgesView& edges, V2 p, Use use) {
  if (!edges.can_square_distances) {
    return use([&](std::uint32_t edge) {
      return math::EdgeDistance(p, edges.tail(edge), edges.head(edge));
    });
  }
  use([&edges, from = math::ranking_point(p, edges.box)](std::uint32_t edge) {
    return formula::squared_distance_to_edge(from, edges.tail(edge), edges.head(edge));
  });
}

/// Writes each point's closest edge to `found`. A point gets `no_edge` if it is not finite, or if
/// its region code has any bit of `skipped_codes`. `reaches` is null, or has a distance for each
/// point, beyond which the edge found need not be the closest.
template <class T>
[[gnu::noinline]] void find_closest_edges(const EdgesView& edges, const PointBlock<T>& points,
                                          const std::uint8_t* codes, std::uint8_t skipped_codes,
                                          const T* reaches, std::uint32_t* found) {
  ClosestPacket packet(edges);
  for (std::size_t i = 0; i < points.size; ++i) {
    const V2 p = points[i];
    found[i] = no_edge;
    if ((codes[i] & skipped_codes) != 0 || !formula::all_finite(p)) continue;
    if (edges.can_square_distances && edges.nodes != nullptr) {
      packet.add(math::ranking_point(p, edges.box),
                 reaches == nullptr ? infinity : formula::squared_limit(reaches[i]), found + i);
      continue;
    }
    with_ranking(edges, p, [&](auto distance_of) {
      decltype(distance_of(0)) least{};
      edges.for_each_edge([&](std::uint32_t edge) {
        if (const auto distance = distance_of(edge); found[i] == no_edge || distance < least) {
          found[i] = edge;
          least = distance;
        }
      });
    });
  }
  packet.finish();
}

}  // namespace sameside::SAMESIDE_ISA
