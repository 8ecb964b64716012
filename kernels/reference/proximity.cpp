#include "reference/proximity.hpp"

#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"
#include "math/segment.hpp"

namespace sameside::reference {
namespace {

template <class V>
bool near_point(V p, V center, double reach) {
  return exact::sign(polynomial::beyond_point, center, reach, p) <= 0;
}

template <class V>
bool near_line(V p, V a, V b, double reach) {
  if (reach == infinity) return true;
  if (formula::equal(a, b)) return near_point(p, a, reach);
  return exact::sign(polynomial::beyond_line, a, b, reach, p) <= 0;
}

template <class V>
bool near_segment(V p, V a, V b, double reach) {
  return reach == infinity || math::compare_distance_to_segment(p, a, b, reach) <= 0;
}

template <class V>
bool balls_meet(V p, double own_radius, V center, double radius) {
  return radius >= 0 && own_radius >= 0 &&
         exact::sign(polynomial::beyond_both_radii, center, radius, p, own_radius) <= 0;
}

}  // namespace

Answer<bool> on_line_2d(V2 p, V2 a, V2 b, Distance reach) {
  return near_line(p, a, b, reach.value);
}

Answer<bool> on_line_3d(V3 p, V3 a, V3 b, Distance reach) {
  return near_line(p, a, b, reach.value);
}

Answer<bool> on_segment_2d(V2 p, V2 a, V2 b, Distance reach) {
  return near_segment(p, a, b, reach.value);
}

Answer<bool> on_segment_3d(V3 p, V3 a, V3 b, Distance reach) {
  return near_segment(p, a, b, reach.value);
}

Answer<bool> point_in_range_2d(V2 p, V2 center, double radius) {
  return radius >= 0 && near_point(p, center, radius);
}

Answer<bool> point_in_range_3d(V3 p, V3 center, double radius) {
  return radius >= 0 && near_point(p, center, radius);
}

Answer<bool> ball_in_range_2d(V2 p, double own_radius, V2 center, double radius) {
  return balls_meet(p, own_radius, center, radius);
}

Answer<bool> ball_in_range_3d(V3 p, double own_radius, V3 center, double radius) {
  return balls_meet(p, own_radius, center, radius);
}

}  // namespace sameside::reference
