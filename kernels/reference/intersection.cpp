#include "reference/intersection.hpp"

#include "math/any_magnitude.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"
#include "math/formulas/snapping.hpp"

namespace sameside::reference {
namespace {

using exact::term;

/// The side of the other segment's line that each end is on.
struct Sides {
  int a, b, c, d;

  [[nodiscard]] bool all_on() const { return a == 0 && b == 0 && c == 0 && d == 0; }
};

Sides sides_of(V2 a, V2 b, V2 c, V2 d) {
  return {exact::sign(polynomial::side, c, d, a), exact::sign(polynomial::side, c, d, b),
          exact::sign(polynomial::side, a, b, c), exact::sign(polynomial::side, a, b, d)};
}

/// Where the line through a and b meets that through c and d.
V2 meeting_point(V2 a, V2 b, V2 c, V2 d) {
  return math::along(
      a, b, exact::quotient(term(polynomial::side, c, d, a), term(polynomial::turn, a, b, c, d)));
}

}  // namespace

Answer<bool> collinear(V2 a, V2 b, V2 c, V2 d) { return sides_of(a, b, c, d).all_on(); }

Answer<bool> overlap(V2 a, V2 b, V2 c, V2 d) {
  return formula::boxes_meet(a, b, c, d) && sides_of(a, b, c, d).all_on();
}

Answer<SegmentRelation> relate_segments(V2 a, V2 b, V2 c, V2 d) {
  const Sides sides = sides_of(a, b, c, d);
  if (sides.a * sides.b > 0 || sides.c * sides.d > 0) return SegmentRelation::none;
  if (sides.a * sides.b < 0 && sides.c * sides.d < 0) return SegmentRelation::crossing;
  if (!sides.all_on()) return SegmentRelation::touching;
  const auto sorted = formula::sort_segments(a, b, c, d);
  if (formula::precedes(sorted.b, sorted.c)) return SegmentRelation::none;
  const bool has_length =
      formula::precedes(sorted.c, sorted.b) && formula::precedes(sorted.c, sorted.d);
  return has_length ? SegmentRelation::overlap : SegmentRelation::touching;
}

Answer<SegmentRelation, 4> intersect_segments(V2 first_a, V2 first_b, V2 second_a, V2 second_b) {
  const auto [a, b, c, d] = formula::sort_segments(first_a, first_b, second_a, second_b);
  const SegmentRelation kind = relate_segments(a, b, c, d).code;
  if (kind == SegmentRelation::none) return kind;
  if (kind == SegmentRelation::overlap) return {kind, c, formula::precedes(b, d) ? b : d};
  if (kind == SegmentRelation::touching) {
    const Sides sides = sides_of(a, b, c, d);
    const V2 end = sides.c == 0 ? c : (sides.d == 0 ? d : (sides.a == 0 ? a : b));
    return {kind, end, end};
  }
  const V2 point =
      formula::clamp_to_box(formula::clamp_to_box(meeting_point(a, b, c, d), a, b), c, d);
  return {kind, point, point};
}

Answer<LineRelation, 2> intersect_lines(V2 a, V2 b, V2 c, V2 d) {
  if (formula::equal(a, b) || formula::equal(c, d)) return LineRelation::invalid;
  if (exact::sign(polynomial::turn, a, b, c, d) != 0)
    return {LineRelation::point, formula::snap_to_line(meeting_point(a, b, c, d), c, d)};
  return exact::sign(polynomial::side, c, d, a) == 0 ? LineRelation::coincident
                                                     : LineRelation::parallel;
}

}  // namespace sameside::reference
