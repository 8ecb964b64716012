#include "math/ray.hpp"

#include "math/any_magnitude.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"

namespace sameside::math {

using exact::term;

namespace {

SAMESIDE_POLYNOMIAL(past_at_time, const auto& p, const auto& origin, const auto& direction,
                    const auto& t) {
  return dot(direction, origin - p) + squared(direction) * t;
};

/// -1, 0 or 1 as the ray at a finite t is short of the segment that it hits, on it, or past it.
int progress_at(double t, V2 origin, V2 direction, V2 a, V2 b) {
  if (const int turn = exact::sign(polynomial::side_of_ray, a, direction, b); turn != 0)
    return -turn * exact::sign(polynomial::side_at_time, a, b, origin, direction, t);
  const int past_a = exact::sign(past_at_time, a, origin, direction, t);
  return past_a == exact::sign(past_at_time, b, origin, direction, t) ? past_a : 0;
}

}  // namespace

template <class V>
Contact<V> contact_with_collinear_point(V origin, V direction, V p) {
  if (exact::sign(polynomial::plane_side, origin, direction, p) <= 0) return {};
  return {true,
          exact::ratio(term(polynomial::plane_side, origin, direction, p),
                       term(polynomial::dot_product, direction, direction)),
          p};
}

template <class V>
Contact<V> contact_with_collinear_segment(V origin, V direction, V a, V b) {
  const V first_end = exact::sign(polynomial::plane_side, a, direction, b) >= 0 ? a : b;
  return contact_with_collinear_point(origin, direction, first_end);
}

exact::Scaled time_to_line(V2 origin, V2 direction, V2 a, V2 b) {
  return exact::quotient(term(polynomial::side, a, b, origin),
                         term(polynomial::side_of_ray, a, direction, b));
}

Contact<V2> contact_with_segment(V2 origin, V2 direction, V2 a, V2 b) {
  const int side_a = exact::sign(polynomial::side_of_ray, origin, direction, a);
  const int side_b = exact::sign(polynomial::side_of_ray, origin, direction, b);
  if (side_a * side_b > 0) return {};
  const int side_origin = exact::sign(polynomial::side, a, b, origin);
  if (side_origin == 0 && formula::in_box(origin, a, b)) return {true, 0.0, origin};
  if (side_a == 0 && side_b == 0) return contact_with_collinear_segment(origin, direction, a, b);
  // The ray's line crosses the segment, but behind the origin.
  if (side_origin * (side_b - side_a) <= 0) return {};
  const exact::Scaled t = time_to_line(origin, direction, a, b);
  if (side_a == 0 || side_b == 0) return {true, t.value(), side_a == 0 ? a : b};
  return {true, t.value(), formula::clamp_to_box(advance(origin, direction, t), a, b)};
}

bool is_hit_within(V2 origin, V2 direction, V2 a, V2 b, TimeRange range) {
  return (range.low == 0 || progress_at(range.low, origin, direction, a, b) <= 0) &&
         (range.high == infinity || progress_at(range.high, origin, direction, a, b) >= 0);
}

Contact<V2> contact_within(V2 origin, V2 direction, V2 a, V2 b, TimeRange range) {
  Contact<V2> contact = contact_with_segment(origin, direction, a, b);
  if (range.is_whole()) return contact;
  // A ray that runs along the segment may be part of the way there when the range starts.
  if (range.low > 0 && exact::sign(polynomial::side_of_ray, a, direction, b) == 0 &&
      progress_at(range.low, origin, direction, a, b) == 0)
    return {true, range.low,
            formula::clamp_to_box(advance(origin, direction, {range.low, 0}), a, b)};
  contact.t = min(max(contact.t, range.low), range.high);
  return contact;
}

double time_to_edge(V2 origin, V2 direction, V2 tail, V2 head) {
  const Contact<V2> contact = formula::precedes(tail, head)
                                  ? contact_with_segment(origin, direction, tail, head)
                                  : contact_with_segment(origin, direction, head, tail);
  if (contact.hit && (formula::equal(contact.point, tail) || formula::equal(contact.point, head))) {
    const Contact<V2> at_end =
        contact_with_segment(origin, direction, contact.point, contact.point);
    if (at_end.hit) return at_end.t;
  }
  return contact.t;
}

template Contact<V3> contact_with_collinear_point(V3, V3, V3);
template Contact<V3> contact_with_collinear_segment(V3, V3, V3, V3);

}  // namespace sameside::math
