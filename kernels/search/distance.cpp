#include "search/distance.hpp"

#include <cstddef>
#include <cstdint>
#include <limits>

#include "base/region_code.hpp"
#include "math/clamp_candidates.hpp"
#include "math/formulas/distances.hpp"
#include "math/segment.hpp"
#include "search/closest_edges.hpp"
#include "search/locate_in_shape.hpp"
#include "search/reach_probe.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

constexpr V2 no_point{not_a_number, not_a_number};

/// What is known of a point once its closest edge is found.
struct Closest {
  V2 given;
  std::uint8_t code;
  /// `no_edge` if the point is not finite or was skipped, or the shape is empty.
  std::uint32_t edge;
};

/// Calls `finish(i, closest)` for each point. It is out of line, so that its stack is not in use
/// while the points are located.
template <class T, class Finish>
[[gnu::noinline]] void with_closest_edges(const EdgesView& edges, const PointBlock<T>& points,
                                          const std::uint8_t* codes, std::uint8_t skipped_codes,
                                          Finish finish, const T* reaches = nullptr) {
  std::uint32_t found[max_block_size];
  find_closest_edges(edges, points, codes, skipped_codes, reaches, found);
  for (std::size_t i = 0; i < points.size; ++i) finish(i, Closest{points[i], codes[i], found[i]});
}

/// Rounded to a T, it is zero only for a point on an edge.
template <class T>
double distance_of(const EdgesView& edges, const Closest& closest) {
  if ((closest.code & region_code::on_edge) != 0) return 0;
  if (!formula::all_finite(closest.given)) return not_a_number;
  if (closest.edge == no_edge) return infinity;
  constexpr double least = std::numeric_limits<T>::denorm_min();
  return max(
      math::distance_to_segment(closest.given, edges.tail(closest.edge), edges.head(closest.edge)),
      least);
}

V2 point_of(const EdgesView& edges, const Closest& closest) {
  if ((closest.code & region_code::on_edge) != 0) return closest.given;
  if (closest.edge == no_edge) return no_point;
  return math::closest_on_segment(closest.given, edges.tail(closest.edge), edges.head(closest.edge))
      .point;
}

/// The first of the candidates next to an edge that the shape contains.
template <class T>
V2 contained_point_near(const FlatShape& shape, V2 p, std::uint32_t edge) {
  math::ClampCandidates<T> candidates(p, shape.edges.tail(edge), shape.edges.head(edge));
  constexpr std::size_t size = math::ClampCandidates<T>::group_size;
  T x[block_step], y[block_step];
  std::uint8_t codes[block_step];
  while (candidates.next(x, y)) {
    for (std::size_t k = size; k < block_step; ++k) {
      x[k] = x[0];
      y[k] = y[0];
    }
    locate_in_shape<T>(shape, {x, y, size}, codes);
    for (std::size_t k = 0; k < size; ++k) {
      if (codes[k] != 0) return {x[k], y[k]};
    }
  }
  return no_point;
}

/// A probe (see tree_search.hpp) that keeps the closest of the edges that are exactly within reach.
struct ClosestWithinProbe : Reach {
  const EdgesView& edges;
  std::uint32_t closest = no_edge;

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    return examine_leaf(edges, first, present, *this, SAMESIDE_OF_TWO(may_reach(p, q)));
  }
  SAMESIDE_INLINE bool item(std::uint32_t number) {
    if (compare(edges, number) > 0) return false;
    with_ranking(edges, point, [&](auto distance_of) {
      if (closest == no_edge || (number < closest ? !(distance_of(closest) < distance_of(number))
                                                  : distance_of(number) < distance_of(closest)))
        closest = number;
    });
    return false;
  }
};

/// From the edge that `find_closest_edges` found with this reach.
std::uint32_t closest_edge_within(const EdgesView& edges, const Closest& found, double reach) {
  if (found.edge == no_edge || reach == infinity) return found.edge;
  if (!(reach >= 0)) return no_edge;
  ClosestWithinProbe probe{{found.given, reach}, edges};
  if (probe.compare(edges, found.edge) <= 0) return found.edge;
  // Rounded distances chose that edge, so another may still be within reach.
  visit_edges(edges, probe);
  return probe.closest;
}

/// Whether the signed distance of a point with this region code is at most the margin.
SAMESIDE_INLINE bool is_within(const EdgesView& edges, V2 p, std::uint8_t code, double margin) {
  if (!formula::all_finite(p)) return false;
  if (!is_finite(margin)) return margin > 0 && edges.ring_count > 0;
  // A margin that is not negative takes in all that is contained, and all that is near an edge.
  // A negative one takes just the points inside that have no edge nearer than its size.
  const bool grows = margin >= 0;
  if (grows ? code != 0 : code != region_code::filled) return grows;
  WithinProbe probe{{p, abs(margin)}, &edges, grows};
  return search_edges(edges, probe) == grows;
}

}  // namespace

template <class T>
void closest_point(const ClosestPoint<T>& call) {
  const FlatShape& shape = call.shape;
  std::uint8_t codes[max_block_size];
  locate_in_shape(shape, call.points, codes);
  with_closest_edges(shape.edges, call.points, codes, 0,
                     [&](std::size_t i, const Closest& closest) {
                       if (call.closest.is_wanted())
                         call.closest.store(i, point_of(shape.edges, closest));
                       if (call.distance.is_wanted())
                         call.distance.store(i, distance_of<T>(shape.edges, closest));
                       if (call.edge.is_wanted())
                         call.edge.store(i, shape.given_number_of(closest.edge));
                       if (call.polygon.is_wanted())
                         call.polygon.store(i, shape.polygon_of(closest.edge));
                     });
}
SAMESIDE_COMPILE_KERNEL(closest_point, ClosestPoint)

template <class T>
void nearest_polygon(const NearestPolygon<T>& call) {
  const SetView& set = call.set;
  std::int32_t holders[max_block_size];
  find_in_set<T>({set, BoundaryRule::closed, call.points, {holders}});
  // A point that a polygon holds is its own closest point, like one on an edge.
  std::uint8_t codes[max_block_size];
  for (std::size_t i = 0; i < call.points.size; ++i)
    codes[i] = holders[i] >= 0 ? region_code::on_edge : 0;
  const auto finish = [&](std::size_t i, Closest closest) {
    const double reach = call.max_distances[i];
    closest.edge = closest_edge_within(set.edges, closest, reach);
    const bool is_found = closest.edge != no_edge || (closest.code != 0 && reach >= 0);
    if (call.polygon.is_wanted()) {
      call.polygon.store(i, closest.edge != no_edge
                                ? static_cast<std::int32_t>(set.polygon_of(closest.edge))
                            : is_found ? holders[i]
                                       : -1);
    }
    if (call.distance.is_wanted())
      call.distance.store(i, is_found ? distance_of<T>(set.edges, closest) : not_a_number);
    if (call.closest.is_wanted())
      call.closest.store(i, is_found ? point_of(set.edges, closest) : no_point);
  };
  with_closest_edges(set.edges, call.points, codes, region_code::on_edge, finish,
                     call.max_distances);
}
SAMESIDE_COMPILE_KERNEL(nearest_polygon, NearestPolygon)

template <class T>
void signed_distance(const SignedDistance<T>& call) {
  const EdgesView& edges = call.shape.edges;
  std::uint8_t codes[max_block_size];
  locate_in_shape(call.shape, call.points, codes);
  with_closest_edges(edges, call.points, codes, region_code::on_edge,
                     [&](std::size_t i, const Closest& closest) {
                       const int sign = 1 - 2 * (closest.code & region_code::filled);
                       call.distance.store(i, distance_of<T>(edges, closest) * sign);
                     });
}
SAMESIDE_COMPILE_KERNEL(signed_distance, SignedDistance)

template <class T>
void within_distance(const WithinDistance<T>& call) {
  std::uint8_t codes[max_block_size];
  // One point against many margins is located just once.
  PointBlock<T> located = call.points;
  std::size_t repeats = 1;
  while (repeats < located.size && formula::equal(located[repeats], located[0])) ++repeats;
  if (repeats == located.size) located.size = 1;
  locate_in_shape(call.shape, located, codes);
  for (std::size_t i = 0; i < call.points.size; ++i) {
    const std::uint8_t code = codes[at_most(i, located.size - 1)];
    const bool within = is_within(call.shape.edges, call.points[i], code, call.margins[i]);
    call.is_within.store(i, within ? 1 : 0);
  }
}
SAMESIDE_COMPILE_KERNEL(within_distance, WithinDistance)

template <class T>
void clamp_inside(const ClampInside<T>& call) {
  std::uint8_t codes[max_block_size];
  locate_in_shape(call.shape, call.points, codes);
  with_closest_edges(call.shape.edges, call.points, codes,
                     region_code::filled | region_code::on_edge,
                     [&](std::size_t i, const Closest& closest) {
                       V2 point = closest.code != 0 ? closest.given : no_point;
                       if (closest.edge != no_edge)
                         point = contained_point_near<T>(call.shape, closest.given, closest.edge);
                       call.clamped.store(i, point);
                     });
}
SAMESIDE_COMPILE_KERNEL(clamp_inside, ClampInside)

}  // namespace sameside::SAMESIDE_ISA
