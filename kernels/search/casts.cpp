#include "search/casts.hpp"

#include <cstddef>
#include <cstdint>

#include "math/formulas/points.hpp"
#include "math/ray.hpp"
#include "math/segment.hpp"
#include "search/tree_search.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// What the probes (see tree_search.hpp) of a ray and of a line of sight share: they skip all that
/// lies to one side of their line, or outside their box.
struct Cast {
  const EdgesView& edges;
  V2 origin;
  /// For a line of sight this has been rounded once.
  V2 direction;
  /// The corner of the cast's box that is opposite the origin. For a ray it is at infinity.
  V2 end;

  [[nodiscard]] SAMESIDE_INLINE bool moves_most_along_x() const {
    return abs(direction.x) > abs(direction.y);
  }

  /// How far a box is from the origin, along the axis on which the cast moves most.
  [[nodiscard]] SAMESIDE_INLINE Doubles key(const Points& low, const Points& high) const {
    // The line misses the box just when it misses the diagonal between these corners.
    const Points rightmost{direction.y > 0 ? high.x : low.x, direction.x > 0 ? low.y : high.y};
    const Points leftmost{direction.y > 0 ? low.x : high.x, direction.x > 0 ? high.y : low.y};
    const Doubles gap = moves_most_along_x() ? max(low.x - origin.x, Doubles(origin.x) - high.x)
                                             : max(low.y - origin.y, Doubles(origin.y) - high.y);
    return select(may_meet(rightmost, leftmost), abs(max(gap, Doubles(0.0))),
                  Doubles(not_a_number));
  }

  /// False where the cast certainly misses the segment from a to b.
  [[nodiscard]] SAMESIDE_INLINE Mask<double> may_meet(const Points& a, const Points& b) const {
    const Mask<double> in_box = formula::boxes_meet(a, b, broadcast(origin), broadcast(end));
    const Doubles side_a = certain_side(a);
    const Doubles side_b = certain_side(b);
    return in_box & (min(side_a, side_b) <= 0.0) & (max(side_a, side_b) >= 0.0);
  }

  /// Positive or negative for the side of the line that p is on, or 0 if that is in doubt. There
  /// are at most four roundings, of 2^-53 each, and the bound is twice that.
  [[nodiscard]] SAMESIDE_INLINE Doubles certain_side(const Points& p) const {
    const Doubles left = (p.y - origin.y) * direction.x;
    const Doubles right = (p.x - origin.x) * direction.y;
    return select(abs(left - right) > (abs(left) + abs(right)) * 0x1p-50 + 0x1p-1000, left - right,
                  Doubles(0.0));
  }

  template <class Probe>
  SAMESIDE_INLINE bool examine(std::uint32_t first, unsigned present, Probe& probe) const {
    return examine_leaf(edges, first, present, probe,
                        [&](const Points& tail, const Points& head)
                            SAMESIDE_INLINE_LAMBDA { return may_meet(tail, head); });
  }
};

struct RayProbe : Cast {
  /// Its score is its t.
  BestEdge best{};

  /// The key of the best hit so far, widened by the error of t. That error is relative, to 2^-40,
  /// until t is subnormal.
  [[nodiscard]] SAMESIDE_INLINE double limit() const {
    const double speed = abs(moves_most_along_x() ? direction.x : direction.y);
    return speed == 0 ? 0 : (best.score + 0x1p-1000) * speed * (1 + 0x1p-36) + 0x1p-1000;
  }
  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    return examine(first, present, *this);
  }
  SAMESIDE_INLINE bool edge(std::uint32_t number) {
    const double t = math::time_to_edge(origin, direction, edges.tail(number), edges.head(number));
    if (t >= 0) best.offer(t, number);
    return false;
  }
};

struct SightProbe : Cast {
  [[nodiscard]] SAMESIDE_INLINE static double limit() { return infinity; }
  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    return examine(first, present, *this);
  }
  SAMESIDE_INLINE bool edge(std::uint32_t number) {
    return math::segments_meet(origin, end, edges.tail(number), edges.head(number));
  }
};

/// `no_edge` if the ray hits none.
std::uint32_t first_edge_hit(const EdgesView& edges, V2 origin, V2 direction) {
  if (!formula::all_finite(origin) || !formula::all_finite(direction)) return no_edge;
  const V2 end = each(SAMESIDE_OF_TWO(q == 0 ? p : q * infinity), origin, direction);
  RayProbe probe{{edges, origin, direction, end}};
  for (;;) {
    search_edges(edges, probe);
    if (probe.best.edge == no_edge || probe.best.score < infinity) return probe.best.edge;
    // Every t overflowed. The direction is then very short, and a longer one tells the edges apart.
    probe.direction = probe.direction * 0x1p500;
    // The boxes of a loaded shape may hide the edge from the longer ray, which must end the search.
    probe.best = {};
  }
}

}  // namespace

template <class T>
void raycast(const Raycast<T>& call) {
  const FlatShape& shape = call.shape;
  for (std::size_t i = 0; i < call.origins.size; ++i) {
    const V2 origin = call.origins[i], direction = call.directions[i];
    const std::uint32_t edge = first_edge_hit(shape.edges, origin, direction);
    math::Contact<V2> contact{false, not_a_number, {not_a_number, not_a_number}};
    if (edge != no_edge && (call.t.is_wanted() || call.point.is_wanted())) {
      contact = math::contact_with_segment(origin, direction, shape.edges.tail(edge),
                                           shape.edges.head(edge));
    }
    call.hit.store(i, edge != no_edge ? 1 : 0);
    call.t.store(i, contact.t);
    call.point.store(i, contact.point);
    if (call.edge.is_wanted()) call.edge.store(i, shape.given_number_of(edge));
    if (call.polygon.is_wanted()) call.polygon.store(i, shape.polygon_of(edge));
  }
}
SAMESIDE_COMPILE_KERNEL(raycast, Raycast)

template <class T>
void line_of_sight(const LineOfSight<T>& call) {
  const EdgesView& edges = call.shape.edges;
  for (std::size_t i = 0; i < call.from.size; ++i) {
    const V2 from = call.from[i], to = call.to[i];
    SightProbe probe{{edges, from, to - from, to}};
    const bool is_clear =
        formula::all_finite(from) && formula::all_finite(to) && !search_edges(edges, probe);
    call.is_clear.store(i, is_clear ? 1 : 0);
  }
}
SAMESIDE_COMPILE_KERNEL(line_of_sight, LineOfSight)

}  // namespace sameside::SAMESIDE_ISA
