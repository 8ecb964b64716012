// The disc touches the edge when its centre is in the edge's capsule: two straight sides at the
// radius from it, and a circle round each end.
#include "math/sweep.hpp"

#include "math/any_magnitude.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"
#include "math/segment.hpp"

namespace sameside::math {
namespace {

using exact::sign;
using exact::term;
using Part = Touch::Part;

SAMESIDE_POLYNOMIAL(reach_squared, const auto& a, const auto& b, const auto& radius) {
  return squared(radius) * squared(b - a);
};
/// The discriminant of the line from a to b against the circle round p.
SAMESIDE_POLYNOMIAL(discriminant, const auto& a, const auto& b, const auto& radius, const auto& p) {
  return reach_squared(a, b, radius) - polynomial::side_squared(a, b, p);
};
SAMESIDE_POLYNOMIAL(side_times_approach, const auto& a, const auto& b, const auto& start,
                    const auto& end) {
  return polynomial::side(a, b, start) * polynomial::turn(start, end, a, b);
};
/// Positive when p is farther from the path's line than a radius, square to the edge, moves it.
SAMESIDE_POLYNOMIAL(beyond_offset, const auto& a, const auto& b, const auto& start, const auto& end,
                    const auto& radius, const auto& p) {
  return polynomial::side_squared(start, end, p) * squared(b - a) -
         squared(radius) * squared(polynomial::along_line(a, b, start, end));
};
constexpr polynomial::SquareOf<decltype(polynomial::along_line)> along_line_squared;

Part side_of(int sign) { return sign > 0 ? Part::left_side : Part::right_side; }

Touch touch_at_start(const MovingDisc& disc, V2 a, V2 b) {
  const auto& [start, end, radius] = disc;
  const bool is_at_a = sign(polynomial::along_line, a, b, a, start) <= 0;
  if (is_at_a || sign(polynomial::along_line, a, b, b, start) >= 0) {
    const bool nears = sign(polynomial::along_line, start, end, start, is_at_a ? a : b) > 0;
    return nears ? Touch{is_at_a ? Part::tail : Part::head, 0} : Touch{};
  }
  const int side = sign(polynomial::side, a, b, start);
  return side * sign(polynomial::turn, a, b, start, end) < 0 ? Touch{side_of(side), 0} : Touch{};
}

/// Whether the path's line passes between the ends of the capsule's straight side.
bool meets_straight_side(const MovingDisc& disc, V2 a, V2 b, int side) {
  const int offset =
      disc.radius == 0 ? 0 : side * sign(polynomial::along_line, a, b, disc.start, disc.end);
  const auto side_of_path = [&](V2 p) {
    const int own = sign(polynomial::side, disc.start, disc.end, p);
    if (own * offset >= 0) return own != 0 ? own : offset;
    return own * sign(beyond_offset, a, b, disc.start, disc.end, disc.radius, p);
  };
  return side_of_path(a) * side_of_path(b) < 0;
}

// Both times are the smaller root of a quadratic, in the form that does not cancel.

double time_to_side(const MovingDisc& disc, V2 a, V2 b) {
  const auto& [start, end, radius] = disc;
  const double root = radius == 0
                          ? 0
                          : exact::root_of_ratio(term(reach_squared, a, b, radius),
                                                 term(polynomial::side_squared, a, b, start));
  return exact::ratio(term(polynomial::beyond_line, a, b, radius, start),
                      term(side_times_approach, a, b, start, end)) /
         (1 + root);
}

double time_to_point(const MovingDisc& disc, V2 p) {
  const auto& [start, end, radius] = disc;
  if (compare_distance_to_segment(p, start, end, radius) > 0) return infinity;
  const double root = exact::root_of_ratio(term(discriminant, start, end, radius, p),
                                           term(along_line_squared, start, end, start, p));
  return exact::ratio(term(polynomial::beyond_point, p, radius, start),
                      term(polynomial::along_line, start, end, start, p)) /
         (1 + root);
}

Touch touch_of_ordered(const MovingDisc& disc, V2 a, V2 b) {
  const auto& [start, end, radius] = disc;
  if (!formula::equal(a, b) && sign(polynomial::beyond_line, a, b, radius, start) > 0) {
    const int side = sign(polynomial::side, a, b, start);
    if (sign(polynomial::side, a, b, end) == side &&
        sign(polynomial::beyond_line, a, b, radius, end) > 0)
      return {};
    if (meets_straight_side(disc, a, b, side))
      return {side_of(side), min(time_to_side(disc, a, b), 1)};
  } else if (compare_distance_to_segment(start, a, b, radius) <= 0) {
    return touch_at_start(disc, a, b);
  }
  const double to_a = time_to_point(disc, a), to_b = time_to_point(disc, b);
  if (min(to_a, to_b) == infinity) return {};
  return {to_a <= to_b ? Part::tail : Part::head, min(min(to_a, to_b), 1)};
}

V2 turned_left(V2 v) { return {-v.y, v.x}; }

}  // namespace

Touch first_touch(const MovingDisc& disc, V2 tail, V2 head) {
  if (!formula::precedes(head, tail)) return touch_of_ordered(disc, tail, head);
  constexpr Part reversed[] = {Part::none, Part::right_side, Part::left_side, Part::head,
                               Part::tail};
  const Touch touch = touch_of_ordered(disc, head, tail);
  return {reversed[static_cast<int>(touch.part)], touch.t};
}

bool is_graze(const Touch& touch, const MovingDisc& disc, V2 tail, V2 head) {
  if (disc.radius == 0 || (touch.part != Part::tail && touch.part != Part::head)) return false;
  // An edge whose ends are both at least a radius to one side of the path is never pressed into.
  const auto side_of_path = [&](V2 p) {
    return sign(discriminant, disc.start, disc.end, disc.radius, p) > 0
               ? 0
               : sign(polynomial::side, disc.start, disc.end, p);
  };
  return side_of_path(tail) * side_of_path(head) > 0;
}

V2 point_of(const Touch& touch, const MovingDisc& disc, V2 tail, V2 head) {
  if (touch.part == Part::tail || touch.part == Part::head)
    return touch.part == Part::tail ? tail : head;
  const V2 centre =
      formula::clamp_to_box(along(disc.start, disc.end, {touch.t, 0}), disc.start, disc.end);
  const V2 delta = head - tail;
  if (!formula::is_moderate(squared(delta)) || !(squared(centre - tail) < 0x1p500))
    return closest_on_segment(centre, tail, head).point;
  return formula::clamp_to_box(tail + delta * (dot(centre - tail, delta) / squared(delta)), tail,
                               head);
}

V2 normal_of(const Touch& touch, const MovingDisc& disc, V2 tail, V2 head) {
  if (touch.part == Part::left_side) return turned_left(direction_between(tail, head));
  if (touch.part == Part::right_side) return turned_left(direction_between(head, tail));
  const auto& [start, end, radius] = disc;
  const V2 p = touch.part == Part::tail ? tail : head;
  if (touch.t == 0) return direction_between(p, start);
  const V2 back = direction_between(end, start);
  if (radius == 0) return back;
  // The centre at the touch is rounded, so a small disc's normal cannot be taken from it.
  const auto whole = term(reach_squared, start, end, radius);
  const double along = exact::root_of_ratio(term(discriminant, start, end, radius, p), whole);
  const double across = exact::root_of_ratio(term(polynomial::side_squared, start, end, p), whole);
  return back * along + turned_left(back) * (across * sign(polynomial::side, start, end, p));
}

V2 direction_between(V2 a, V2 b) {
  const V2 way = moderated(all_finite(b - a) ? b - a : b * 0.5 - a * 0.5);
  const double length = sqrt(squared(way));
  return {way.x / length, way.y / length};
}

}  // namespace sameside::math
