// Rays and lines of sight against a shape, by trying every edge. Whether a ray hits is exact, and
// rounded values of t choose the first hit, as the contract says.
#pragma once

#include <algorithm>
#include <cstdint>

#include "math/ray.hpp"
#include "reference/intersection.hpp"
#include "reference/plain_shapes.hpp"

namespace sameside::reference {

/// Null if the ray hits no edge. Of edges that tie, this is the first.
inline const Edge* first_edge_hit(V2 origin, V2 direction, math::TimeRange range,
                                  const PlainShape& shape) {
  for (V2 step = direction;; step = step * 0x1p500) {
    const Edge* first = nullptr;
    double least = infinity;
    for (const Edge& edge : shape.edges) {
      double t = math::time_to_edge(origin, step, edge.tail, edge.head);
      if (!(t >= 0) || !math::is_hit_within(origin, direction, edge.tail, edge.head, range))
        continue;
      if (formula::equal(step, direction)) t = std::clamp(t, range.low, range.high);
      if (t < least || first == nullptr) {
        first = &edge;
        least = t;
      }
    }
    // If every t overflowed the direction is very short, and a longer one tells the edges apart.
    if (first == nullptr || least < infinity) return first;
  }
}

struct RayHit {
  math::Contact<V2> contact{false, not_a_number, {not_a_number, not_a_number}};
  std::int32_t edge = -1;
  std::int32_t polygon = -1;
};

inline RayHit raycast(V2 origin, V2 direction, math::TimeRange range, const PlainShape& shape) {
  if (!formula::all_finite(origin) || !formula::all_finite(direction) || !range.cut_to_ray())
    return {};
  const Edge* edge = first_edge_hit(origin, direction, range, shape);
  if (edge == nullptr) return {};
  return {math::contact_within(origin, direction, edge->tail, edge->head, range), edge->number,
          edge->polygon};
}

inline bool line_of_sight(V2 from, V2 to, const PlainShape& shape) {
  if (!formula::all_finite(from) || !formula::all_finite(to)) return false;
  return std::all_of(shape.edges.begin(), shape.edges.end(), [&](const Edge& edge) {
    return relate_segments(from, to, edge.tail, edge.head).code == SegmentRelation::none;
  });
}

}  // namespace sameside::reference
