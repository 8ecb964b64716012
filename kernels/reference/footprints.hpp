// A footprint at one pose, against every edge of a shape or every point of a cloud.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "math/formulas/transform.hpp"
#include "reference/crossing_number.hpp"
#include "reference/intersection.hpp"
#include "reference/transform.hpp"

namespace sameside::reference {

/// Empty if the pose or any placed vertex is not finite.
inline PlainShape placed(std::vector<V2> footprint, V2 position, double heading) {
  if (!is_finite(heading)) return PlainShape({});
  const Constructed<2> turn = rotate_by_radians({1, 0}, {0, 0}, heading);
  for (V2& vertex : footprint) {
    vertex = formula::place(vertex, position, V2{turn.values[0], turn.values[1]});
    if (!formula::all_finite(vertex)) return PlainShape({});
  }
  return PlainShape({{{footprint}}});
}

/// Two filled shapes meet if their edges do, or else if one holds a vertex of the other.
inline bool overlaps(const PlainShape& footprint, const PlainShape& shape) {
  const auto has_vertex_in = [](const PlainShape& own, const PlainShape& other) {
    return std::ranges::any_of(
        own.edges, [&](const Edge& edge) { return membership(edge.tail, other).is_filled; });
  };
  for (const Edge& own : footprint.edges) {
    for (const Edge& other : shape.edges) {
      if (relate_segments(own.tail, own.head, other.tail, other.head).code != SegmentRelation::none)
        return true;
    }
  }
  return has_vertex_in(footprint, shape) || has_vertex_in(shape, footprint);
}

inline std::int32_t count(const PlainShape& footprint, const std::vector<V2>& cloud) {
  return static_cast<std::int32_t>(std::ranges::count_if(
      cloud, [&](V2 p) { return membership(p, footprint).is_contained(BoundaryRule::closed); }));
}

}  // namespace sameside::reference
