#include "math/ray_in_space.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "math/any_magnitude.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"
#include "math/formulas/snapping.hpp"
#include "math/segment.hpp"
#include "math/solid.hpp"

namespace sameside::math {
namespace {

using exact::term;

SAMESIDE_POLYNOMIAL(volume_at_time, const auto& a, const auto& b, const auto& c, const auto& origin,
                    const auto& direction, const auto& t) {
  return polynomial::volume(a, b, c, origin) + polynomial::approach(a, b, c, direction) * t;
};

/// A segment that lies in one plane with the ray, and does not hold the origin.
Contact<V3> contact_with_coplanar_segment(V3 origin, V3 direction, V3 a, V3 b) {
  // Any view along an axis that does not see the plane edge-on has the same t.
  for (int axis = 0; axis < 3; ++axis) {
    const auto flat = [axis](V3 v) { return without_axis(v, axis); };
    const auto side = [&](V3 p) {
      return exact::sign(polynomial::side_of_ray, flat(origin), flat(direction), flat(p));
    };
    if (side(a) == 0 && side(b) == 0) continue;
    if (!contact_with_segment(flat(origin), flat(direction), flat(a), flat(b)).hit) return {};
    const exact::Scaled t = time_to_line(flat(origin), flat(direction), flat(a), flat(b));
    return {true, t.value(),
            side(a) == 0
                ? a
                : (side(b) == 0 ? b : formula::clamp_to_box(advance(origin, direction, t), a, b))};
  }
  return contact_with_collinear_segment(origin, direction, a, b);
}

bool is_on_ray(V3 origin, V3 direction, V3 p) {
  const auto off_line = [&](int axis) {
    return exact::sign(polynomial::side_of_ray, without_axis(origin, axis),
                       without_axis(direction, axis), without_axis(p, axis)) != 0;
  };
  return exact::sign(polynomial::plane_side, origin, direction, p) > 0 && !off_line(0) &&
         !off_line(1) && !off_line(2);
}

/// The first of them that the ray meets. Rounded values of t could tie, so signs decide.
std::optional<V3> first_vertex_on_ray(V3 origin, V3 direction, V3 a, V3 b, V3 c) {
  std::optional<V3> first;
  for (const V3& vertex : {a, b, c}) {
    if (!is_on_ray(origin, direction, vertex)) continue;
    if (!first || exact::sign(polynomial::plane_side, *first, direction, vertex) < 0)
      first = vertex;
  }
  return first;
}

/// A triangle that lies in one plane with the ray, or a ray with no direction.
Contact<V3> contact_with_coplanar_triangle(V3 origin, V3 direction, V3 a, V3 b, V3 c) {
  if (is_on_triangle(origin, {a, b, c})) return {true, 0.0, origin};
  const bool is_flat = exact::sign(polynomial::side_squared, a, b, c) == 0;
  if (is_flat) {
    const std::optional<V3> vertex = first_vertex_on_ray(origin, direction, a, b, c);
    if (vertex) return contact_with_collinear_point(origin, direction, *vertex);
  }
  // The ray enters through an edge that has the origin on its outer side. It crosses a flat
  // triangle at one point, which any edge that it meets will give.
  for (const auto& [tail, head] : {std::pair{a, b}, std::pair{b, c}, std::pair{c, a}}) {
    if (!is_flat && exact::sign(polynomial::inside_edge, a, b, c, tail, head, origin) >= 0)
      continue;
    const Contact<V3> contact = contact_with_coplanar_segment(origin, direction, tail, head);
    if (contact.hit) return contact;
  }
  return {};
}

/// What lies in one plane with a triangle meets it just when it does so in the view along each
/// axis. `meets_edge(axis, tail, head)` and `side_of_start(axis, tail, head)` take an edge in that
/// view.
template <class MeetsEdge, class SideOfStart>
bool meets_in_every_view(const Triangle& triangle, MeetsEdge meets_edge,
                         SideOfStart side_of_start) {
  for (int axis = 0; axis < 3; ++axis) {
    const V2 a = without_axis(triangle.a, axis), b = without_axis(triangle.b, axis),
             c = without_axis(triangle.c, axis);
    if (meets_edge(axis, a, b) || meets_edge(axis, b, c) || meets_edge(axis, c, a)) continue;
    const int sides =
        side_of_start(axis, a, b) + side_of_start(axis, b, c) + side_of_start(axis, c, a);
    if (sides != 3 && sides != -3) return false;
  }
  return true;
}

bool is_coplanar_hit_within(V3 origin, V3 direction, const Triangle& triangle, TimeRange range) {
  return meets_in_every_view(
      triangle,
      [&](int axis, V2 tail, V2 head) {
        const V2 from = without_axis(origin, axis), way = without_axis(direction, axis);
        return contact_with_segment(from, way, tail, head).hit &&
               is_hit_within(from, way, tail, head, range);
      },
      [&](int axis, V2 tail, V2 head) {
        return exact::sign(polynomial::side_at_time, tail, head, without_axis(origin, axis),
                           without_axis(direction, axis), range.low);
      });
}

}  // namespace

Contact<V3> contact_with_triangle(V3 origin, V3 direction, const Triangle& triangle) {
  const V3 a = triangle.a, b = triangle.b, c = triangle.c;
  const auto passes = [&](V3 tail, V3 head) {
    return exact::sign(polynomial::plucker_side, origin, direction, tail, head);
  };
  const int ab = passes(a, b);
  const int bc = passes(b, c);
  const int ca = passes(c, a);
  const auto [least, greatest] = std::minmax({ab, bc, ca});
  if (least < 0 && greatest > 0) return {};
  if (least == 0 && greatest == 0)
    return contact_with_coplanar_triangle(origin, direction, a, b, c);
  const int height = exact::sign(polynomial::volume, a, b, c, origin);
  if (height == 0) return {true, 0.0, origin};
  if (height * (least + greatest) > 0) return {};
  const exact::Scaled t = -exact::quotient(term(polynomial::volume, a, b, c, origin),
                                           term(polynomial::approach, a, b, c, direction));
  if (ca == 0 && ab == 0) return {true, t.value(), a};
  if (ab == 0 && bc == 0) return {true, t.value(), b};
  if (bc == 0 && ca == 0) return {true, t.value(), c};
  return {true, t.value(), formula::clamp_to_triangle_box(advance(origin, direction, t), a, b, c)};
}

Contact<V3> contact_within(V3 origin, V3 direction, const Triangle& triangle, TimeRange range) {
  Contact<V3> contact = contact_with_triangle(origin, direction, triangle);
  if (!contact.hit || range.is_whole()) return contact;
  const V3 a = triangle.a, b = triangle.b, c = triangle.c;
  if (const int approach = exact::sign(polynomial::approach, a, b, c, direction); approach != 0) {
    const auto progress_at = [&](double t) {
      return approach * exact::sign(volume_at_time, a, b, c, origin, direction, t);
    };
    if ((range.low > 0 && progress_at(range.low) > 0) ||
        (range.high < infinity && progress_at(range.high) < 0))
      return {};
  } else if (!is_coplanar_hit_within(origin, direction, triangle, range)) {
    return {};
  } else if (contact.t < range.low) {
    contact.point =
        formula::clamp_to_triangle_box(advance(origin, direction, {range.low, 0}), a, b, c);
  }
  contact.t = min(max(contact.t, range.low), range.high);
  return contact;
}

int compare_far_hits(V3 origin, V3 direction, const Triangle& first, const Triangle& second) {
  // The direction is very short, and a longer one tells the triangles apart.
  for (;;) {
    direction = direction * 0x1p500;
    const double one = contact_with_triangle(origin, direction, first).t,
                 other = contact_with_triangle(origin, direction, second).t;
    if (one != infinity || other != infinity) return (one > other ? 1 : 0) - (one < other ? 1 : 0);
  }
}

bool segment_meets_triangle(V3 start, V3 end, const Triangle& triangle) {
  const V3 a = triangle.a, b = triangle.b, c = triangle.c;
  const int at_start = exact::sign(polynomial::volume, a, b, c, start),
            at_end = exact::sign(polynomial::volume, a, b, c, end);
  if (at_start * at_end > 0) return false;
  const auto passes = [&](V3 tail, V3 head) {
    return exact::sign(polynomial::volume, start, end, tail, head);
  };
  const auto [least, greatest] = std::minmax({passes(a, b), passes(b, c), passes(c, a)});
  if (least < 0 && greatest > 0) return false;
  return at_start != 0 || at_end != 0 ||
         meets_in_every_view(
             triangle,
             [&](int axis, V2 tail, V2 head) {
               return segments_meet(without_axis(start, axis), without_axis(end, axis), tail, head);
             },
             [&](int axis, V2 tail, V2 head) {
               return exact::sign(polynomial::side, tail, head, without_axis(start, axis));
             });
}

V3 unit_normal(const Triangle& triangle, V3 direction) {
  const auto unit = [](V3 v) { return formula::is_zero(v) ? v : v * (1 / sqrt(squared(v))); };
  const auto quick = exact::estimate(polynomial::side, triangle.a, triangle.b, triangle.c);
  const V3 normal = each(SAMESIDE_OF_ONE(p.value), quick);
  const double error = sum(each(SAMESIDE_OF_ONE(p.error_bound()), quick));
  if (formula::is_moderate(squared(normal)) && error * error * 0x1p84 < squared(normal))
    return unit(normal);
  const auto wide = exact::evaluate_wide(polynomial::side, triangle.a, triangle.b, triangle.c);
  const auto parts = each(SAMESIDE_OF_ONE(exact::round_wide(p.view())), wide);
  const int top = fold(SAMESIDE_OF_TWO(std::max(p, q)),
                       each(SAMESIDE_OF_ONE(p.fraction == 0 ? -100'000 : p.exponent), parts));
  const V3 scaled = each(
      [top](exact::Scaled part) {
        return exact::Scaled{part.fraction, part.exponent - top}.value();
      },
      parts);
  if (!formula::is_zero(scaled)) return unit(scaled);
  return formula::is_zero(direction) ? direction : unit(moderated(direction)) * -1.0;
}

}  // namespace sameside::math
