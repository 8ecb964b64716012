#include "math/closest_feature.hpp"

#include <utility>

#include "math/any_magnitude.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/snapping.hpp"
#include "math/segment.hpp"
#include "math/triangle.hpp"

namespace sameside::math {
namespace {

/// The foot of the perpendicular from p to the triangle's plane, where that is within the triangle.
V3 foot_on(V3 p, V3 a, V3 b, V3 c) {
  if (exact::sign(polynomial::volume, a, b, c, p) == 0) return p;
  if (a.z == b.z && a.z == c.z) return {p.x, p.y, a.z};
  const V3 weights = barycentric(p, a, b, c);
  const V3 foot = advance(along(a, b, {weights.y, 0}), c - a, c * 0.5 - a * 0.5, {weights.z, 0});
  return formula::clamp_to_triangle_box(foot, a, b, c);
}

Feature closest_of_edge(V3 a, V3 b, V3 p) {
  // Neighbours that share the edge must get the same feature, whichever way they run along it.
  if (formula::precedes(on_ground(b), on_ground(a))) std::swap(a, b);
  if (exact::sign(polynomial::along_line, a, b, a, p) <= 0)
    return {1, a, {}, {}, distance_between(p, a)};
  if (exact::sign(polynomial::along_line, a, b, b, p) >= 0)
    return {1, b, {}, {}, distance_between(p, b)};
  return {2,
          a,
          b,
          {},
          exact::root_of_ratio(exact::term(polynomial::side_squared, a, b, p),
                               exact::term(polynomial::distance_squared, a, b))};
}

struct SquaredDistance {
  exact::Wide<6> numerator;
  exact::Wide<4> denominator;
};

[[gnu::noinline]] SquaredDistance squared_distance(const Feature& feature, V3 p) {
  using exact::evaluate_wide;
  const auto& [corner_count, a, b, c, rounded] = feature;
  SquaredDistance square{};
  const auto set = [&square](const auto& numerator, const auto& denominator) {
    // Adding zero copies a number into a wider one.
    square.numerator.header = exact::wide_add(numerator.view(), {}, square.numerator.limbs);
    square.denominator.header = exact::wide_add(denominator.view(), {}, square.denominator.limbs);
  };
  if (corner_count == 1) set(evaluate_wide(polynomial::distance_squared, a, p), exact::to_wide(1));
  if (corner_count == 2)
    set(evaluate_wide(polynomial::side_squared, a, b, p),
        evaluate_wide(polynomial::distance_squared, a, b));
  if (corner_count == 3)
    set(evaluate_wide(polynomial::volume_squared, a, b, c, p),
        evaluate_wide(polynomial::side_squared, a, b, c));
  return square;
}

}  // namespace

Feature closest_feature(const Triangle& triangle, V3 p) {
  const V3 corners[] = {triangle.a, triangle.b, triangle.c};
  const auto& [a, b, c] = corners;
  Feature closest{};
  for (int k = 0; k < 3; ++k) {
    const V3& tail = corners[k];
    const V3& head = corners[(k + 1) % 3];
    if (exact::sign(polynomial::inside_edge, a, b, c, tail, head, p) > 0) continue;
    const Feature on_edge = closest_of_edge(tail, head, p);
    if (closest.corner_count == 0 || compare_features(on_edge, closest, p) < 0) closest = on_edge;
  }
  if (closest.corner_count > 0) return closest;
  return {3, a, b, c,
          exact::root_of_ratio(exact::term(polynomial::volume_squared, a, b, c, p),
                               exact::term(polynomial::side_squared, a, b, c))};
}

int compare_features(const Feature& first, const Feature& second, V3 p) {
  // The rounded distances decide where they differ by twice what their errors could add up to.
  if (abs(first.distance - second.distance) >
      max(first.distance, second.distance) * 0x1p-38 + 0x1p-1070)
    return first.distance < second.distance ? -1 : 1;
  if (first.corner_count == second.corner_count && formula::equal(first.a, second.a) &&
      formula::equal(first.b, second.b) && formula::equal(first.c, second.c))
    return 0;
  const SquaredDistance one = squared_distance(first, p);
  const SquaredDistance other = squared_distance(second, p);
  return (one.numerator * other.denominator - other.numerator * one.denominator).header.sign;
}

int compare_distance(const Feature& feature, V3 p, double reach) {
  const auto& [corner_count, a, b, c, rounded] = feature;
  if (corner_count == 1) return exact::sign(polynomial::beyond_point, a, reach, p);
  if (corner_count == 2) return exact::sign(polynomial::beyond_line, a, b, reach, p);
  return exact::sign(polynomial::beyond_plane, a, b, c, reach, p);
}

V3 closest_on(const Feature& feature, V3 p) {
  if (feature.corner_count == 1) return feature.a;
  if (feature.corner_count == 3) return foot_on(p, feature.a, feature.b, feature.c);
  return closest_on_segment(p, feature.a, feature.b).point;
}

}  // namespace sameside::math
