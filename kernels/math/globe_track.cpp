#include "math/globe_track.hpp"

#include "math/formulas/trigonometry.hpp"
#include "math/globe_sides.hpp"

namespace sameside::math {
namespace {

using exact::term;

SAMESIDE_POLYNOMIAL(turn_on_map, const auto& a, const auto& b, const auto& to_b, const auto& s,
                    const auto& t, const auto& to_t) {
  return eastward(a.x, b.x, to_b) * (t.y - s.y) - (b.y - a.y) * eastward(s.x, t.x, to_t);
};
SAMESIDE_POLYNOMIAL(side_on_map_at, const auto& a, const auto& b, const auto& to_b, const auto& s,
                    const auto& to_s, const auto& t, const auto& to_t, const auto& share) {
  return side_on_map(a, b, to_b, s, to_s) + turn_on_map(a, b, to_b, s, t, to_t) * share;
};

SAMESIDE_POLYNOMIAL(triple_gain, const auto& a, const auto& b, const auto& s, const auto& t) {
  return dot(cross(a, b), t - s);
};
SAMESIDE_POLYNOMIAL(triple_at, const auto& a, const auto& b, const auto& s, const auto& t,
                    const auto& share) {
  return triple(a, b, s) + triple_gain(a, b, s, t) * share;
};
SAMESIDE_POLYNOMIAL(cross_of_step, const auto& s, const auto& t, const auto& a) {
  return cross(t - s, a);
};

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
