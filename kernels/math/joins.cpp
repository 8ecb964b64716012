#include "math/joins.hpp"

#include <algorithm>
#include <cfloat>

#include "math/any_magnitude.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"
#include "math/segment.hpp"
#include "math/triangle.hpp"

namespace sameside::math {
namespace {

constexpr double V3::*axes[] = {&V3::x, &V3::y, &V3::z};

/// 1, 0 or -1 as q is past p, level with it or before it, going the way from a to b.
int order_along(V2 a, V2 b, V2 p, V2 q) {
  // Edges often meet at a vertex, and that tie is slow to prove.
  return formula::equal(p, q) ? 0 : exact::sign(polynomial::along_line, a, b, p, q);
}

double length_of(const Rim& edge) {
  return min(distance_between(on_ground(edge.tail), on_ground(edge.head)), DBL_MAX);
}

/// A few ulps of the largest coordinate, in floats if floats hold them all.
double rounding_gap(const Rim& first, const Rim& second) {
  double largest = 0;
  bool fits_float = true;
  for (const V3& p : {first.tail, first.head, second.tail, second.head}) {
    for (const auto axis : axes) {
      largest = max(largest, abs(p.*axis));
      fits_float = fits_float && abs(p.*axis) <= FLT_MAX && static_cast<float>(p.*axis) == p.*axis;
    }
  }
  return min(largest * (fits_float ? 0x1p-21 : 0x1p-50),
             min(length_of(first), length_of(second)) * max_rounding_gap);
}

}  // namespace

bool edges_join(const Rim& first, const Rim& second, double max_gap) {
  const V2 a = on_ground(first.tail), b = on_ground(first.head);
  const V2 c = on_ground(second.tail), d = on_ground(second.head);
  if (are_twins(first, second)) return true;
  if (order_along(a, b, c, d) >= 0) return false;
  // Rounding does not move a vertex off an edge that is level, or runs along an axis.
  for (const auto axis : axes) {
    if (first.tail.*axis == first.head.*axis && second.tail.*axis == second.head.*axis &&
        abs(first.tail.*axis - second.tail.*axis) > max_gap)
      return false;
  }
  // The stretch that they share starts at the later of a and d, and ends at the earlier of b and c.
  const bool starts_at_a = order_along(a, b, d, a) >= 0;
  const bool ends_at_b = order_along(a, b, b, c) >= 0;
  const V3 start = starts_at_a ? first.tail : second.head,
           end = ends_at_b ? first.head : second.tail;
  if (order_along(a, b, on_ground(start), on_ground(end)) <= 0) return false;
  const double gap = max(rounding_gap(first, second), max_gap);
  const auto is_on = [gap](V3 p, const Rim& edge) {
    return compare_distance_to_segment(p, edge.tail, edge.head, gap) <= 0;
  };
  return is_on(start, starts_at_a ? second : first) && is_on(end, ends_at_b ? second : first);
}

bool covers_start(const Rim& edge, V2 p, V2 far) {
  const auto is_ahead = [&](V3 end) { return order_along(p, far, p, on_ground(end)) > 0; };
  return is_ahead(edge.tail) != is_ahead(edge.head);
}

bool is_same_ground(const Triangle& first, const Triangle& second, V2 p, double max_gap) {
  double largest = 0;
  for (const Triangle& t : {first, second})
    largest = std::max({largest, abs(t.a.z), abs(t.b.z), abs(t.c.z)});
  return abs(height_on(first, p) - height_on(second, p)) <= max_gap + largest * 0x1p-20;
}

}  // namespace sameside::math
