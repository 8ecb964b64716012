#include "math/globe.hpp"

#include <cmath>
#include <compare>
#include <numbers>

#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"
#include "math/formulas/trigonometry.hpp"
#include "math/globe_sides.hpp"

namespace sameside::math {
namespace {

SAMESIDE_POLYNOMIAL(same_way_round, const auto& a, const auto& b, const auto& p) {
  return dot(cross(a, p), cross(a, b));
};

Crossing crossing_on_map(const GlobeEdge& edge, V2 p) {
  Crossing found{};
  found.touches = abs(p.y) == 90 && (edge.tail.y == p.y || edge.head.y == p.y);
  const auto past = [&](std::int32_t turns, double end) {
    return turns != 0 ? turns : sign_of(p.x - end);
  };
  for (std::int32_t turns = edge.turns < 0 ? -1 : 0; turns <= (edge.turns > 0 ? 1 : 0); ++turns) {
    const int past_tail = past(turns, edge.tail.x),
              past_head = past(turns - edge.turns, edge.head.x);
    if (past_tail * past_head > 0) continue;
    const int side = side_of(edge, p, turns);
    found.touches |=
        side == 0 && p.y >= min(edge.tail.y, edge.head.y) && p.y <= max(edge.tail.y, edge.head.y);
    if ((past_tail >= 0) != (past_head >= 0) &&
        (side != 0 ? side : side_of_step(edge, p.y)) == heading_of(edge))
      found.winding += heading_of(edge);
  }
  return found;
}

/// A vertex as seen from the north. One at a pole keeps the longitude that it was written with.
V2 bearing_of(V2 degrees, V3 vector) {
  return abs(degrees.y) == 90 ? formula::direction_of_degrees(degrees.x) : on_ground(vector);
}

/// 1 if the short way from one bearing to the other is east, or if they are opposite.
int heading_between(V2 from, V2 to) {
  const int turn = exact::sign(polynomial::cross_product, from, to);
  return turn == 0 && dot(from, to) < 0 ? 1 : turn;
}

Crossing crossing_on_sphere(const GlobeEdge& edge, V3 p) {
  const V3 a = unit_vector(edge.tail), b = unit_vector(edge.head);
  Crossing found{};
  found.touches = formula::equal(p, a) || formula::equal(p, b);
  const int side = found.touches || formula::equal(a, b) ? 0 : exact::sign(triple, a, b, p);
  const int step = side == 0 ? side_of_step(a, b) : 0;
  if (step != 0 && !found.touches)
    found.touches =
        exact::sign(same_way_round, a, b, p) >= 0 && exact::sign(same_way_round, b, a, p) >= 0;
  const auto past = [&](V2 bearing) {
    const int turn = exact::sign(polynomial::cross_product, bearing, on_ground(p));
    return turn != 0 ? turn : bearing.x != 0 ? sign_of(bearing.x) : -sign_of(bearing.y);
  };
  const V2 from = bearing_of(edge.tail, a), to = bearing_of(edge.head, b);
  const int heading = past(from);
  if (past(to) == heading || heading_between(from, to) != heading) return found;
  // An edge to a pole sweeps over its longitudes at that pole.
  const double pole = abs(edge.tail.y) == 90   ? edge.tail.y
                      : abs(edge.head.y) == 90 ? edge.head.y
                                               : 0;
  if (pole != 0 ? pole < 0 : side + step == heading) found.winding = heading;
  return found;
}

}  // namespace

double wrapped_longitude(double longitude) {
  if (longitude >= -180 && longitude < 180) return longitude + 0.0;
  const double rest = std::fmod(longitude, 360.0);
  return (rest >= 180 ? rest - 360 : rest < -180 ? rest + 360 : rest) + 0.0;
}

V3 unit_vector(V2 degrees) {
  const V2 bearing = formula::direction_of_degrees(degrees.x),
           rise = formula::direction_of_degrees(degrees.y);
  return {bearing.x * rise.x, bearing.y * rise.x, rise.y};
}

double arctangent(double y, double x) {
  const double larger = max(abs(x), abs(y));
  if (larger == 0) return 0;
  // Halving the angle twice brings it within reach of the series.
  const double slope = min(abs(x), abs(y)) / larger, half = 1 + sqrt(1 + slope * slope);
  double angle = 4 * formula::small_arctangent(slope / (half + sqrt(half * half + slope * slope)));
  if (abs(y) > abs(x)) angle = std::numbers::pi / 2 - angle;
  if (x < 0) angle = std::numbers::pi - angle;
  return y < 0 ? -angle : angle;
}

V2 degrees_of(V3 direction) {
  return {wrapped_longitude(arctangent(direction.y, direction.x) * degrees_per_radian),
          arctangent(direction.z, sqrt(squared(on_ground(direction)))) * degrees_per_radian};
}

GlobeEdge GlobeEdge::between(V2 from, V2 to, bool is_sphere) {
  GlobeEdge edge{{wrapped_longitude(from.x), from.y}, {wrapped_longitude(to.x), to.y}, 0};
  const int written = to.x > from.x ? 1 : -1, heading = heading_of(edge);
  if (heading == 0 && !is_sphere && abs(to.x - from.x) == 360) edge.turns = written;
  if (abs(edge.span()) <= 90 || heading == 0) return edge;
  const int excess = heading * exact::sign(eastward, edge.tail.x, edge.head.x, -180.0 * heading);
  if (excess > 0 || (excess == 0 && heading != written)) edge.turns = -heading;
  // Near half a turn, the vectors have the last word.
  if (is_sphere && abs(edge.span()) > 90 &&
      heading_between(bearing_of(edge.tail, unit_vector(edge.tail)),
                      bearing_of(edge.head, unit_vector(edge.head))) != heading_of(edge))
    edge.turns -= heading_of(edge);
  return edge;
}

double GlobeEdge::span() const {
  // Each half of a short edge across the seam is exact.
  return turns == 0 ? head.x - tail.x : (180.0 * turns - tail.x) + (head.x + 180.0 * turns);
}

// An arc over 2 x radians of longitude passes the latitude of its ends by at most -ln(cos x) / 2.
Box box_of(const GlobeEdge& edge, bool is_sphere) {
  const double span = abs(edge.span()), west = heading_of(edge) < 0 ? edge.head.x : edge.tail.x;
  const double bulge = !is_sphere ? 0 : span > 110 ? 180 : 0.00136 * span * span;
  return {{west, max(min(edge.tail.y, edge.head.y) - bulge, -90)},
          {west + span, min(max(edge.tail.y, edge.head.y) + bulge, 90)}};
}

bool are_antipodes(V3 a, V3 b) { return squared(a + b) < 0x1p-80; }

GlobePoint::GlobePoint(V2 wrapped, bool on_sphere)
    : degrees(wrapped), vector(on_sphere ? unit_vector(wrapped) : V3{}), is_sphere(on_sphere) {}

Crossing crossing(const GlobeEdge& edge, const GlobePoint& p) {
  return p.is_sphere ? crossing_on_sphere(edge, p.vector) : crossing_on_map(edge, p.degrees);
}

}  // namespace sameside::math
