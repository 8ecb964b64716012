// Point in polygon by the crossing-number test. It is the reference for `locate`, `contains`,
// `count`, `select` and `in_convex`, and for `find` and `find_all` on a set.
#pragma once

#include <cstdint>
#include <vector>

#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"
#include "reference/plain_shapes.hpp"
#include "sameside/locate.hpp"

namespace sameside::reference {

struct Membership {
  /// By the fill rule. A point on an edge goes with the region just right of it or, on a horizontal
  /// edge, just above it.
  bool is_filled = false;
  bool is_on_edge = false;

  [[nodiscard]] Location location() const {
    if (is_on_edge) return Location::boundary;
    return is_filled ? Location::inside : Location::outside;
  }

  [[nodiscard]] bool is_contained(BoundaryRule rule) const {
    if (rule == BoundaryRule::half_open || !is_on_edge) return is_filled;
    return rule == BoundaryRule::closed;
  }
};

/// Counts the edges that cross the ray going right from p: 1 for going up, and -1 for going down.
/// An edge includes its lower end but not its upper end, so a vertex on the ray counts once.
inline Membership membership(V2 p, const PlainPolygon& polygon) {
  if (!formula::all_finite(p)) return {};
  std::int64_t winding = 0;
  bool is_on_edge = false;
  for (const std::vector<V2>& ring : polygon.rings) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const V2 tail = ring[i], head = ring[i + 1 < ring.size() ? i + 1 : 0];
      if (p.y < min(tail.y, head.y) || p.y > max(tail.y, head.y)) continue;
      const int side = exact::sign(polynomial::side, tail, head, p);
      if (side == 0 && formula::in_box(p, tail, head)) is_on_edge = true;
      if (side > 0 && p.y < head.y) ++winding;
      if (side < 0 && p.y < tail.y) --winding;
    }
  }
  return {polygon.fill_rule == FillRule::non_zero ? winding != 0 : winding % 2 != 0, is_on_edge};
}

/// A set fills what any of its polygons fills, and has all their edges.
inline Membership membership(V2 p, const PlainShape& shape) {
  Membership any;
  for (const PlainPolygon& polygon : shape.polygons) {
    const Membership one = membership(p, polygon);
    any = {any.is_filled || one.is_filled, any.is_on_edge || one.is_on_edge};
  }
  return any;
}

/// The polygons that contain p, in order. `find` gives the first of them.
inline std::vector<std::int32_t> find_all(V2 p, const PlainShape& set, BoundaryRule rule) {
  std::vector<std::int32_t> found;
  for (std::int32_t polygon = 0; polygon < std::ssize(set.polygons); ++polygon) {
    if (membership(p, set.polygons[polygon]).is_contained(rule)) found.push_back(polygon);
  }
  return found;
}

}  // namespace sameside::reference
