#include "math/segment.hpp"

#include "math/any_magnitude.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"

namespace sameside::math {
namespace {

using exact::term;

/// From the cross product, which keeps the digits that subtracting the rounded foot would lose.
template <class V>
double distance_to_line(V p, V a, V b) {
  return exact::root_of_ratio(term(polynomial::side_squared, a, b, p),
                              term(polynomial::distance_squared, a, b));
}

template <class V>
exact::Scaled parameter_of(V p, V a, V b) {
  return exact::quotient(term(polynomial::along_line, a, b, a, p),
                         term(polynomial::distance_squared, a, b));
}

template <class V>
bool is_closest_to_a(V p, V a, V b) {
  return exact::sign(polynomial::along_line, a, b, a, p) <= 0;
}

template <class V>
bool is_closest_to_b(V p, V a, V b) {
  return exact::sign(polynomial::along_line, a, b, b, p) >= 0;
}

}  // namespace

template <class V>
Projection<V> project_on_line(V p, V a, V b) {
  if (formula::equal(a, b)) return {a, 0.0, distance_between(p, a)};
  const exact::Scaled t = parameter_of(p, a, b);
  const double distance = distance_to_line(p, a, b);
  return {distance == 0 ? p : along(a, b, t), t.value(), distance};
}

template <class V>
Projection<V> closest_on_segment(V p, V a, V b) {
  if (is_closest_to_a(p, a, b)) return {a, 0.0, distance_between(p, a)};
  if (is_closest_to_b(p, a, b)) return {b, 1.0, distance_between(p, b)};
  exact::Scaled t = parameter_of(p, a, b);
  if (t.value() > 1) t = {1, 0};
  const double distance = distance_to_line(p, a, b);
  return {formula::clamp_to_box(distance == 0 ? p : along(a, b, t), a, b), t.value(), distance};
}

double distance_to_segment(V2 p, V2 a, V2 b) {
  if (is_closest_to_a(p, a, b)) return distance_between(p, a);
  if (is_closest_to_b(p, a, b)) return distance_between(p, b);
  return distance_to_line(p, a, b);
}

template <class V>
int compare_distance_to_segment(V p, V a, V b, double reach) {
  if (is_closest_to_a(p, a, b)) return exact::sign(polynomial::beyond_point, a, reach, p);
  if (is_closest_to_b(p, a, b)) return exact::sign(polynomial::beyond_point, b, reach, p);
  return exact::sign(polynomial::beyond_line, a, b, reach, p);
}

int compare_distance_to_point(V2 p, V2 center, double reach) {
  return exact::sign(polynomial::beyond_point, center, reach, p);
}

bool segments_meet(V2 a, V2 b, V2 c, V2 d) {
  const auto reaches_line = [](V2 from, V2 to, V2 tail, V2 head) {
    const int from_side = exact::sign(polynomial::side, tail, head, from);
    return from_side * exact::sign(polynomial::side, tail, head, to) <= 0;
  };
  // Collinear segments reach each other's line wherever they are, so their boxes decide.
  return formula::boxes_meet(a, b, c, d) && reaches_line(a, b, c, d) && reaches_line(c, d, a, b);
}

template Projection<V2> project_on_line(V2, V2, V2);
template Projection<V3> project_on_line(V3, V3, V3);
template Projection<V2> closest_on_segment(V2, V2, V2);
template Projection<V3> closest_on_segment(V3, V3, V3);
template int compare_distance_to_segment(V2, V2, V2, double);
template int compare_distance_to_segment(V3, V3, V3, double);

}  // namespace sameside::math
