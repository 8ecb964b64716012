// The kernels that search a shape's edges. Shape: EdgeQuery.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/edge_tree.hpp"
#include "core/region_code.hpp"
#include "formulas/distances.hpp"
#include "formulas/points.hpp"
#include "scalar/intersection.hpp"
#include "scalar/proximity.hpp"
#include "scalar/rays.hpp"
#include "scalar/tree_search.hpp"

namespace sameside::scalar {

/// Ends at the first edge that is nearer than `reach`, or if `closed` just that near.
template <class Path>
struct WithinProbe {
  using Points = Vec2<typename Path::Numbers>;
  const EdgesView& edges;
  V2 p;
  double reach;
  bool closed;

  [[nodiscard]] SAMESIDE_INLINE auto key(const Points& low, const Points& high) const {
    return formula::squared_distance_to_box(Points{p.x, p.y}, low, high);
  }
  [[nodiscard]] SAMESIDE_INLINE double limit() const { return formula::squared_limit(reach); }

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    return examine_leaf<Path>(edges, first, present, *this,
                              [&](const Points& tail, const Points& head) SAMESIDE_INLINE_LAMBDA {
                                return key(formula::lower(tail, head),
                                           formula::upper(tail, head)) <= limit();
                              });
  }
  SAMESIDE_INLINE bool edge(std::uint32_t number) {
    return compare_distance(p, edges.vertex(number), edges.vertex(number + 1), reach) <
           (closed ? 1 : 0);
  }
};

/// What rays and lines of sight share: skipping what lies beside their line or outside their box.
template <class Path>
struct Sweep {
  using N = typename Path::Numbers;
  using Points = Vec2<N>;
  V2 origin;
  /// Exact, or rounded once.
  V2 direction;
  /// The far corner of the box that is swept; infinite for a ray.
  V2 end;

  [[nodiscard]] SAMESIDE_INLINE bool goes_by_x() const {
    return abs(direction.x) > abs(direction.y);
  }

  /// How far the box is along the axis on which the sweep moves most.
  [[nodiscard]] SAMESIDE_INLINE N key(const Points& low, const Points& high) const {
    const Points rightmost{direction.y > 0 ? high.x : low.x, direction.x > 0 ? low.y : high.y};
    const Points leftmost{direction.y > 0 ? low.x : high.x, direction.x > 0 ? high.y : low.y};
    const N gap = goes_by_x() ? max(low.x - origin.x, N(origin.x) - high.x)
                              : max(low.y - origin.y, N(origin.y) - high.y);
    return select(may_meet(rightmost, leftmost), abs(max(gap, N(0.0))), N(not_a_number));
  }

  /// False if the segment certainly misses.
  [[nodiscard]] SAMESIDE_INLINE auto may_meet(const Points& a, const Points& b) const {
    const auto in_box = formula::boxes_meet(a, b, Points{origin.x, origin.y}, Points{end.x, end.y});
    const N side_a = certain_side(a);
    const N side_b = certain_side(b);
    return both(in_box, both(min(side_a, side_b) <= 0.0, max(side_a, side_b) >= 0.0));
  }

  /// Has the sign of the side that p is on, or is 0 if that is in doubt. There are four roundings.
  [[nodiscard]] SAMESIDE_INLINE N certain_side(const Points& p) const {
    const N left = (p.y - origin.y) * direction.x;
    const N right = (p.x - origin.x) * direction.y;
    return select(abs(left - right) > (abs(left) + abs(right)) * 0x1p-50 + 0x1p-1000, left - right,
                  N(0.0));
  }
};

template <class Path>
struct RayProbe : Sweep<Path> {
  const EdgesView& edges;
  BestEdge best{};

  /// Allows for the error of t, which is relative until t is subnormal.
  [[nodiscard]] SAMESIDE_INLINE double limit() const {
    const double speed = abs(this->goes_by_x() ? this->direction.x : this->direction.y);
    return speed == 0 ? 0 : (best.score + 0x1p-1000) * speed * (1 + 0x1p-36) + 0x1p-1000;
  }
  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    return examine_leaf<Path>(edges, first, present, *this,
                              [&](const auto& tail, const auto& head)
                                  SAMESIDE_INLINE_LAMBDA { return this->may_meet(tail, head); });
  }
  SAMESIDE_INLINE bool edge(std::uint32_t number) {
    const auto cast = [&](V2 a, V2 b) {
      return intersect_ray_segment(this->origin, this->direction, a, b);
    };
    // Edges that share both ends, or the end that is hit, must get the same t so that they tie.
    const V2 tail = edges.vertex(number);
    const V2 head = edges.vertex(number + 1);
    auto contact = formula::precedes(tail, head) ? cast(tail, head) : cast(head, tail);
    if (!contact.code) return false;
    const V2 point{contact.values[1], contact.values[2]};
    if (formula::equal(point, tail) || formula::equal(point, head)) {
      if (const auto at_end = cast(point, point); at_end.code) contact = at_end;
    }
    best.offer(contact.values[0], number);
    return false;
  }
};

template <class Path>
struct SightProbe : Sweep<Path> {
  const EdgesView& edges;

  [[nodiscard]] SAMESIDE_INLINE double limit() const { return infinity; }
  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    return examine_leaf<Path>(edges, first, present, *this,
                              [&](const auto& tail, const auto& head)
                                  SAMESIDE_INLINE_LAMBDA { return this->may_meet(tail, head); });
  }
  SAMESIDE_INLINE bool edge(std::uint32_t number) {
    return relate_segments(this->origin, this->end, edges.vertex(number), edges.vertex(number + 1))
               .code != SegmentRelation::none;
  }
};

/// In: x, y, margin. Turns region codes into whether the signed distance is at most the margin.
template <class Path, class T>
void compare_with_margin(const Block<T>& block) {
  const EdgesView& edges = *static_cast<const EdgeQuery*>(block.shape)->edges;
  const auto is_within = [&edges](V2 p, double margin, std::uint8_t code) {
    if (!formula::all_finite(p) || !is_finite(margin))
      return formula::all_finite(p) && margin > 0 && edges.ring_count > 0;
    if (margin >= 0 ? code != 0 : code != region_code::filled) return margin >= 0;
    WithinProbe<Path> probe{edges, p, abs(margin), margin >= 0};
    return search<Path>(edges, probe) == probe.closed;
  };
  for (std::size_t i = 0; i < block.size; ++i) {
    block.codes[i] = is_within(point_at(block, 0, i), *block.input(2, i), block.codes[i]) ? 1 : 0;
  }
}

/// In: origin, direction. Finds the first edge that each finite ray hits.
template <class Path, class T>
void find_first_hits(const Block<T>& block) {
  const auto& [edges, found] = *static_cast<const EdgeQuery*>(block.shape);
  for (std::size_t i = 0; i < block.size; ++i) {
    const V2 origin = point_at(block, 0, i);
    const V2 direction = point_at(block, 2, i);
    const V2 end = each(SAMESIDE_OF_TWO(q == 0 ? p : q * infinity), origin, direction);
    RayProbe<Path> probe{{origin, direction, end}, *edges};
    found[i] = no_edge;
    if (!formula::all_finite(origin) || !formula::all_finite(direction)) continue;
    for (;;) {
      search<Path>(*edges, probe);
      if (probe.best.edge == no_edge || probe.best.score < infinity) break;
      // Every t overflowed. The direction is then short, and a longer one tells them apart.
      probe.direction = probe.direction * 0x1p500;
    }
    found[i] = probe.best.edge;
  }
}

/// In: from, to. Out: 1 or 0.
template <class Path, class T>
void test_sight(const Block<T>& block) {
  const EdgesView& edges = *static_cast<const EdgeQuery*>(block.shape)->edges;
  for (std::size_t i = 0; i < block.size; ++i) {
    const V2 from = point_at(block, 0, i);
    const V2 to = point_at(block, 2, i);
    SightProbe<Path> probe{{from, to - from, to}, edges};
    block.codes[i] =
        formula::all_finite(from) && formula::all_finite(to) && !search<Path>(edges, probe) ? 1 : 0;
  }
}

}  // namespace sameside::scalar
