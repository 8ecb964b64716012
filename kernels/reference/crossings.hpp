// Where a segment enters and leaves polygons, by sorting all the edges that it crosses.
#pragma once

#include <algorithm>
#include <cstdint>
#include <list>
#include <map>
#include <vector>

#include "math/crossing.hpp"
#include "math/track.hpp"
#include "reference/plain_shapes.hpp"

namespace sameside::reference {

struct Passage {
  std::int32_t polygon;
  double t;
  bool enters;
};

inline std::vector<Passage> crossings(const math::Track& track, const PlainShape& shape) {
  std::vector<Passage> passages;
  if (!formula::all_finite(track.start) || !formula::all_finite(track.end) ||
      formula::equal(track.start, track.end))
    return passages;
  std::vector<int> windings(shape.polygons.size());
  std::list<Edge> crossed;
  for (const Edge& edge : shape.edges) {
    windings[edge.polygon] += math::crossing(edge.tail, edge.head, track.start).winding;
    const math::TrackCrossing crossing = math::crossing_of(track, edge.tail, edge.head);
    if (crossing.winding != 0 && crossing.place == 0) crossed.push_back(edge);
  }
  const auto is_before = [&](const Edge& a, const Edge& b) {
    return math::compare_crossings(track, a.tail, a.head, b.tail, b.head) < 0;
  };
  const auto is_filled = [&](std::int32_t polygon) {
    return shape.polygons[polygon].fill_rule == FillRule::non_zero ? windings[polygon] != 0
                                                                   : windings[polygon] % 2 != 0;
  };
  crossed.sort(is_before);
  for (auto edge = crossed.begin(); edge != crossed.end();) {
    // For each polygon with an edge at this point: what it would mean if its filling changed.
    std::map<std::int32_t, Passage> possible;
    for (const Edge first = *edge; edge != crossed.end() && !is_before(first, *edge); ++edge) {
      possible.insert({edge->polygon,
                       {edge->polygon, math::time_to_cross(track, edge->tail, edge->head),
                        !is_filled(edge->polygon)}});
      windings[edge->polygon] += math::crossing_of(track, edge->tail, edge->head).winding;
    }
    const std::size_t earlier = passages.size();
    for (const bool enters : {false, true}) {
      for (auto [polygon, passage] : possible) {
        if (passage.enters != enters || is_filled(polygon) != enters) continue;
        // Rounding must not make t go back, or differ at one point.
        if (!passages.empty())
          passage.t =
              passages.size() > earlier ? passages.back().t : max(passage.t, passages.back().t);
        passages.push_back(passage);
      }
    }
  }
  return passages;
}

}  // namespace sameside::reference
