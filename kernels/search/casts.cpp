#include "search/casts.hpp"

#include <cstddef>
#include <cstdint>

#include "math/formulas/points.hpp"
#include "math/ray.hpp"
#include "math/segment.hpp"
#include "search/corridor.hpp"
#include "search/tree_search.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

struct RayProbe : Corridor {
  const EdgesView& edges;
  /// The caller's own. The corridor's step may be a multiple of it, in which t is then counted.
  V2 direction;
  math::TimeRange range;
  /// The least and the greatest score.
  math::TimeRange scores = range;
  /// Its score is its t.
  BestEdge best{};

  [[nodiscard]] SAMESIDE_INLINE double limit() const {
    return limit_at(min(best.score, scores.high));
  }
  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    return examine_leaf(edges, first, present, *this, SAMESIDE_OF_TWO(may_meet(p, q)));
  }
  SAMESIDE_INLINE bool item(std::uint32_t number) {
    const V2 tail = edges.tail(number), head = edges.head(number);
    const double t = math::time_to_edge(start, step, tail, head);
    if (t >= 0 && (range.is_whole() || math::is_hit_within(start, direction, tail, head, range)))
      best.offer(min(max(t, scores.low), scores.high), number);
    return false;
  }
};

struct SightProbe : Corridor {
  const EdgesView& edges;
  V2 end;

  [[nodiscard]] SAMESIDE_INLINE static double limit() { return infinity; }
  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    return examine_leaf(edges, first, present, *this, SAMESIDE_OF_TWO(may_meet(p, q)));
  }
  SAMESIDE_INLINE bool item(std::uint32_t number) {
    return math::segments_meet(start, end, edges.tail(number), edges.head(number));
  }
};

/// `no_edge` if the ray hits none.
std::uint32_t first_edge_hit(const EdgesView& edges, V2 origin, V2 direction,
                             math::TimeRange range) {
  if (!formula::all_finite(origin) || !formula::all_finite(direction)) return no_edge;
  RayProbe probe{Corridor::of_ray(origin, direction), edges, direction, range};
  if (range.low > 0) probe.cut_before(range.low);
  for (;;) {
    search_edges(edges, probe);
    if (probe.best.edge == no_edge || probe.best.score < infinity) return probe.best.edge;
    // Every t overflowed. The direction is then very short, and a longer one tells the edges apart.
    probe.step = probe.step * 0x1p500;
    probe.scores = {};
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
    math::TimeRange range{call.t_min[i], call.t_max[i]};
    const std::uint32_t edge =
        range.cut_to_ray() ? first_edge_hit(shape.edges, origin, direction, range) : no_edge;
    math::Contact<V2> contact{false, not_a_number, {not_a_number, not_a_number}};
    if (edge != no_edge && (call.t.is_wanted() || call.point.is_wanted())) {
      contact = math::contact_within(origin, direction, shape.edges.tail(edge),
                                     shape.edges.head(edge), range);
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
    SightProbe probe{Corridor::between(from, to), edges, to};
    const bool is_clear =
        formula::all_finite(from) && formula::all_finite(to) && !search_edges(edges, probe);
    call.is_clear.store(i, is_clear ? 1 : 0);
  }
}
SAMESIDE_COMPILE_KERNEL(line_of_sight, LineOfSight)

}  // namespace sameside::SAMESIDE_ISA
