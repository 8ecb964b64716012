// Distances from a point to a shape, by looking at every edge. T is the type of the caller's
// points. The contract lets rounded distances choose the closest edge, so this ranks edges by the
// same formulas as the search does. The tests judge that choice with exact rationals.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "math/clamp_candidates.hpp"
#include "math/edge_ranking.hpp"
#include "math/formulas/distances.hpp"
#include "math/segment.hpp"
#include "reference/crossing_number.hpp"

namespace sameside::reference {

/// Of the edges for which `counts` holds, the closest to a finite point, or null. Of edges that
/// tie, this is the first.
template <class Counts>
const Edge* closest_edge(V2 p, const PlainShape& shape, Counts counts) {
  math::EdgeMagnitudes magnitudes;
  Box box = empty_box;
  for (const Edge& edge : shape.edges) {
    magnitudes.add(edge.tail, edge.head);
    box = merged(box, {edge.tail, edge.tail});
  }
  const auto least = [&](auto distance_of) {
    const Edge* closest = nullptr;
    for (const Edge& edge : shape.edges) {
      if ((closest == nullptr || distance_of(edge) < distance_of(*closest)) && counts(edge))
        closest = &edge;
    }
    return closest;
  };
  if (!magnitudes.can_square_distances(std::max({-box.low.x, -box.low.y, box.high.x, box.high.y})))
    return least([p](const Edge& e) { return math::EdgeDistance(p, e.tail, e.head); });
  return least([from = math::ranking_point(p, box)](const Edge& e) {
    return formula::squared_distance_to_edge(from, e.tail, e.head);
  });
}

/// The shape has an edge.
inline const Edge& closest_edge(V2 p, const PlainShape& shape) {
  return *closest_edge(p, shape, [](const Edge& /*edge*/) { return true; });
}

struct Closest {
  V2 point{not_a_number, not_a_number};
  double distance = not_a_number;
  std::int32_t edge = -1;
  std::int32_t polygon = -1;
};

/// For a point that is not on the edge.
template <class T>
Closest closest_on(const Edge& edge, V2 p) {
  const math::Projection<V2> closest = math::closest_on_segment(p, edge.tail, edge.head);
  // Only a point on an edge has a distance that rounds to zero.
  const double distance = max(closest.distance, std::numeric_limits<T>::denorm_min());
  return {closest.point, distance, edge.number, edge.polygon};
}

template <class T>
Closest closest_point(V2 p, const PlainShape& shape) {
  if (!formula::all_finite(p)) return {};
  if (shape.edges.empty()) return {.distance = infinity};
  const Edge& edge = closest_edge(p, shape);
  if (membership(p, shape).is_on_edge) return {p, 0, edge.number, edge.polygon};
  return closest_on<T>(edge, p);
}

template <class T>
Closest nearest_polygon(V2 p, const PlainShape& set, double max_distance) {
  if (!formula::all_finite(p) || !(max_distance >= 0)) return {};
  if (const auto holders = find_all(p, set, BoundaryRule::closed); !holders.empty())
    return {p, 0, -1, holders[0]};
  const Edge* edge = closest_edge(p, set, [&](const Edge& e) {
    return max_distance == infinity ||
           math::compare_distance_to_segment(p, e.tail, e.head, max_distance) <= 0;
  });
  return edge == nullptr ? Closest{} : closest_on<T>(*edge, p);
}

template <class T>
double signed_distance(V2 p, const PlainShape& shape) {
  const double distance = closest_point<T>(p, shape).distance;
  return membership(p, shape).is_filled ? -distance : distance;
}

/// Whether the exact signed distance is at most the margin.
inline bool within_distance(V2 p, const PlainShape& shape, double margin) {
  if (!formula::all_finite(p) || shape.edges.empty()) return false;
  if (!is_finite(margin)) return margin > 0;
  // -1, 0 or 1 as the distance to the boundary is less than the margin's size, equal, or greater.
  int comparison = 1;
  for (const Edge& edge : shape.edges) {
    comparison = std::min(comparison,
                          math::compare_distance_to_segment(p, edge.tail, edge.head, abs(margin)));
  }
  const bool is_filled = membership(p, shape).is_filled;
  return margin >= 0 ? is_filled || comparison <= 0 : is_filled && comparison >= 0;
}

/// The polygons whose exact signed distance is at most the margin, in order.
inline std::vector<std::int32_t> find_within(V2 p, const PlainShape& set, double margin) {
  std::vector<std::int32_t> found;
  for (std::int32_t polygon = 0; polygon < std::ssize(set.polygons); ++polygon) {
    if (within_distance(p, PlainShape({set.polygons[polygon]}), margin)) found.push_back(polygon);
  }
  return found;
}

template <class T>
V2 clamp_inside(V2 p, const PlainShape& shape) {
  const auto contains = [&](V2 q) {
    return membership(q, shape).is_contained(BoundaryRule::closed);
  };
  if (contains(p)) return p;
  if (formula::all_finite(p) && !shape.edges.empty()) {
    const Edge& edge = closest_edge(p, shape);
    math::ClampCandidates<T> candidates(p, edge.tail, edge.head);
    for (T x[candidates.group_size], y[candidates.group_size]; candidates.next(x, y);) {
      for (std::size_t k = 0; k < candidates.group_size; ++k) {
        if (contains({x[k], y[k]})) return {x[k], y[k]};
      }
    }
  }
  return {not_a_number, not_a_number};
}

}  // namespace sameside::reference
