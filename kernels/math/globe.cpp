#include "math/globe.hpp"

#include <cmath>
#include <compare>
#include <numbers>

#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"
#include "math/formulas/trigonometry.hpp"

namespace sameside::math {
namespace {

using exact::term;

// Adding a multiple of 360 to a longitude would round, so it stays a term of its own.

SAMESIDE_POLYNOMIAL(eastward, const auto& from, const auto& to, const auto& added) {
  return (to - from) + added;
};
SAMESIDE_POLYNOMIAL(side_on_map, const auto& a, const auto& b, const auto& to_b, const auto& p,
                    const auto& to_p) {
  return eastward(a.x, b.x, to_b) * (p.y - a.y) - (b.y - a.y) * eastward(a.x, p.x, to_p);
};
SAMESIDE_POLYNOMIAL(turn_on_map, const auto& a, const auto& b, const auto& to_b, const auto& s,
                    const auto& t, const auto& to_t) {
  return eastward(a.x, b.x, to_b) * (t.y - s.y) - (b.y - a.y) * eastward(s.x, t.x, to_t);
};
SAMESIDE_POLYNOMIAL(side_on_map_at, const auto& a, const auto& b, const auto& to_b, const auto& s,
                    const auto& to_s, const auto& t, const auto& to_t, const auto& share) {
  return side_on_map(a, b, to_b, s, to_s) + turn_on_map(a, b, to_b, s, t, to_t) * share;
};

SAMESIDE_POLYNOMIAL(triple, const auto& a, const auto& b, const auto& p) {
  return dot(cross(a, b), p);
};
SAMESIDE_POLYNOMIAL(triple_gain, const auto& a, const auto& b, const auto& s, const auto& t) {
  return dot(cross(a, b), t - s);
};
SAMESIDE_POLYNOMIAL(triple_at, const auto& a, const auto& b, const auto& s, const auto& t,
                    const auto& share) {
  return triple(a, b, s) + triple_gain(a, b, s, t) * share;
};
SAMESIDE_POLYNOMIAL(same_way_round, const auto& a, const auto& b, const auto& p) {
  return dot(cross(a, p), cross(a, b));
};
SAMESIDE_POLYNOMIAL(cross_of_step, const auto& s, const auto& t, const auto& a) {
  return cross(t - s, a);
};

int sign_of(double a) { return (a > 0 ? 1 : 0) - (a < 0 ? 1 : 0); }

int heading_of(const GlobeEdge& edge) {
  return edge.turns != 0 ? edge.turns : sign_of(edge.head.x - edge.tail.x);
}

/// For p moved east by `turns` full turns.
int side_of(const GlobeEdge& edge, V2 p, std::int32_t turns) {
  return exact::sign(side_on_map, edge.tail, edge.head, 360.0 * edge.turns, p, 360.0 * turns);
}

/// The side of a point on the edge's line, once it has taken the step that a point at this latitude
/// takes.
int side_of_step(const GlobeEdge& edge, double latitude) {
  if (edge.head.y != edge.tail.y) return edge.head.y > edge.tail.y ? -1 : 1;
  return latitude == 90 ? -heading_of(edge) : heading_of(edge);
}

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

/// The first sign that is not zero, of the z, y and x of a cross product. `in_view(axis)` gives the
/// sign as seen along an axis, and the view along y is a mirror image.
template <class InView>
int sign_along_step(InView in_view) {
  if (const int z = in_view(2); z != 0) return z;
  if (const int y = in_view(1); y != 0) return -y;
  return in_view(0);
}

int side_of_step(V3 a, V3 b) {
  return sign_along_step([&](int axis) {
    return exact::sign(polynomial::cross_product, without_axis(a, axis), without_axis(b, axis));
  });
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

/// `side_at(share)` is the exact side of the edge at a share of the track, and is `gain` past the
/// crossing.
template <class SideAt>
GlobePassage rounded_down(int gain, double share, SideAt side_at) {
  const double nearest = formula::round_to_whole(share * 0x1p36) * 0x1p-36;
  return {gain, (side_at(nearest) == gain ? nearest - 0x1p-36 : nearest) + 0.0};
}

GlobePassage passage_on_sphere(V3 s, V3 t, V3 a, V3 b) {
  const auto side_of_track = [&](V3 v) {
    const int side = exact::sign(triple, s, t, v);
    return side != 0 ? side : sign_along_step([&](int axis) {
      return exact::sign(cross_of_step, without_axis(s, axis), without_axis(t, axis),
                         without_axis(v, axis));
    });
  };
  const auto side_of_edge = [&](V3 p) {
    const int side = exact::sign(triple, a, b, p);
    return side != 0 ? side : side_of_step(a, b);
  };
  const int gain = side_of_track(a);
  if (gain == 0 || side_of_track(b) != -gain || side_of_edge(t) != gain || side_of_edge(s) != -gain)
    return {};
  return rounded_down(gain, -exact::ratio(term(triple, a, b, s), term(triple_gain, a, b, s, t)),
                      [&](double share) { return exact::sign(triple_at, a, b, s, t, share); });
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

GlobeTrack::GlobeTrack(V2 from, V2 to, bool is_sphere)
    : way(GlobeEdge::between(from, to, is_sphere)),
      start(way.tail, is_sphere),
      end(way.head, is_sphere) {
  if (way.tail.x == way.head.x) way.turns = 0;
}

GlobePassage passage_of(const GlobeTrack& track, const GlobeEdge& edge, std::int32_t shift) {
  if (track.start.is_sphere) {
    const V3 s = track.start.vector, t = track.end.vector;
    if (shift != 0 || are_antipodes(s, t)) return {};
    return passage_on_sphere(s, t, unit_vector(edge.tail), unit_vector(edge.head));
  }
  const GlobeEdge& way = track.way;
  const auto side_of_track = [&](V2 v, std::int32_t turns) {
    const int side = side_of(way, v, turns);
    return side != 0 ? side : -side_of_step(way, way.tail.y);
  };
  const auto side_of_edge = [&](V2 p, std::int32_t turns) {
    const int side = side_of(edge, p, turns);
    return side != 0 ? side : side_of_step(edge, p.y);
  };
  const int gain = side_of_track(edge.tail, shift);
  if (gain == 0 || side_of_track(edge.head, shift + edge.turns) != -gain ||
      side_of_edge(way.head, way.turns - shift) != gain || side_of_edge(way.tail, -shift) != -gain)
    return {};
  const double to_b = 360.0 * edge.turns, to_s = -360.0 * shift, to_t = 360.0 * way.turns;
  const double share =
      -exact::ratio(term(side_on_map, edge.tail, edge.head, to_b, way.tail, to_s),
                    term(turn_on_map, edge.tail, edge.head, to_b, way.tail, way.head, to_t));
  return rounded_down(gain, share, [&](double at) {
    return exact::sign(side_on_map_at, edge.tail, edge.head, to_b, way.tail, to_s, way.head, to_t,
                       at);
  });
}

double time_at(const GlobeTrack& track, double share) {
  const V3 s = track.start.vector, t = track.end.vector;
  const double sine = sqrt(squared(cross(s, t))), cosine = dot(s, t);
  if (sine == 0) return share;
  return min(arctangent(share * sine, (1 - share) + share * cosine) / arctangent(sine, cosine), 1);
}

}  // namespace sameside::math
