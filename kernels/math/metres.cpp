#include "math/metres.hpp"

#include "math/formulas/trigonometry.hpp"

namespace sameside::math {
namespace {

V3 unit(V3 v) { return v * (1 / sqrt(squared(v))); }

double angle_between(V3 a, V3 b) {
  return 2 * arctangent(sqrt(squared(a - b)), sqrt(squared(a + b)));
}

}  // namespace

V3 on_ellipsoid(V3 normal) {
  constexpr double radius = 6378137, ratio = 1 - 1 / 298.257223563;
  const V3 stretched{normal.x, normal.y, normal.z * (ratio * ratio)};
  return stretched * (radius / sqrt(dot(stretched, normal)));
}

// The way is taken for the arc of a circle that has this chord, and turns as far as the normal
// does.
double metres_to(const PointOnEdge& closest, V3 normal) {
  const double chord = sqrt(closest.squared_chord), apart = sqrt(squared(closest.normal - normal));
  return apart < 0x1p-30 ? chord : chord * (angle_between(closest.normal, normal) / apart);
}

GlobeCurve::GlobeCurve(const GlobeEdge& edge, bool is_sphere)
    : edge_(edge),
      is_sphere_(is_sphere),
      tail_(unit_vector(edge.tail)),
      head_(unit_vector(edge.head)) {
  double degrees = max(abs(edge.span()), abs(edge.head.y - edge.tail.y));
  if (is_sphere) {
    if (squared(head_ - tail_) < 0x1p-14) return;
    radians_ = angle_between(tail_, head_);
    degrees = radians_ * degrees_per_radian;
    tangent_ =
        unit(cross(cross(tail_, dot(tail_, head_) < 0 ? head_ + tail_ : head_ - tail_), tail_));
  }
  pieces_ = static_cast<std::uint32_t>(min(2 * degrees, 719)) + 1;
}

V3 GlobeCurve::normal_at(double share) const {
  if (share == 0 || share == 1) return share == 0 ? tail_ : head_;
  if (!is_sphere_)
    return unit_vector(edge_.tail + V2{edge_.span(), edge_.head.y - edge_.tail.y} * share);
  if (pieces_ == 1) return unit(tail_ + (head_ - tail_) * share);
  const V2 turn = formula::direction_of_radians(radians_ * share);
  return tail_ * turn.x + tangent_ * turn.y;
}

Triangle GlobeCurve::hull_of(std::uint32_t piece) const {
  const auto at = [&](double part) { return on_ellipsoid(normal_at((piece + part) / pieces_)); };
  const V3 from = at(0), to = at(1);
  return {from, to, at(0.5) * 2.0 - (from + to) * 0.5};
}

PointOnEdge GlobeCurve::closest_on(std::uint32_t piece, V3 position) const {
  const auto normal_of = [&](double part) { return normal_at((piece + part) / pieces_); };
  const V3 first = normal_of(0), last = normal_of(1), from = on_ellipsoid(first),
           to = on_ellipsoid(last), chord = to - from;
  const double along = dot(position - from, chord);
  if (along <= 0) return {static_cast<double>(piece) / pieces_, first, squared(position - from)};
  if (along >= squared(chord)) return {(piece + 1.0) / pieces_, last, squared(position - to)};
  // From the chord's closest point, two steps along the curve's tangent reach the last digits.
  const V3 bend = on_ellipsoid(normal_of(0.5)) - (from + to) * 0.5;
  PointOnEdge best{0, first, infinity};
  double part = along / squared(chord);
  for (int step = 0; step < 3; ++step) {
    const V3 normal = normal_of(part), gap = position - on_ellipsoid(normal),
             tangent = chord + bend * (4 - 8 * part);
    if (squared(gap) < best.squared_chord) best = {(piece + part) / pieces_, normal, squared(gap)};
    const double lead = dot(gap, tangent);
    if (lead * lead <= squared(gap) * squared(tangent) * 0x1p-24) break;
    part = min(max(part + lead / squared(tangent), 0), 1);
  }
  return best;
}

V2 GlobeCurve::degrees_at(const PointOnEdge& point) const {
  if (point.share == 0 || point.share == 1) return point.share == 0 ? edge_.tail : edge_.head;
  if (is_sphere_) return degrees_of(point.normal);
  const V2 p = edge_.tail + V2{edge_.span(), edge_.head.y - edge_.tail.y} * point.share;
  return {wrapped_longitude(p.x), min(max(p.y, -90), 90)};
}

}  // namespace sameside::math
