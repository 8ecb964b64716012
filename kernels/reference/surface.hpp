// Points and tracks against edges on `lonlat` or `sphere`, by trying every edge. T is the type of
// the caller's points.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <vector>

#include "math/globe_track.hpp"
#include "math/metres.hpp"
#include "reference/crossings.hpp"
#include "reference/distance.hpp"

namespace sameside::reference {

struct GlobeBorder {
  math::GlobeEdge way;
  std::int32_t number;
};

struct GlobePolygon {
  /// The winding number of a point that has no edge south of it.
  std::int32_t base;
  /// The edges of the rings, and those stretches of them that are no cut.
  std::vector<math::GlobeEdge> edges;
  std::vector<GlobeBorder> borders;
};

struct GlobeShape {
  bool is_sphere;
  FillRule fill_rule;
  std::vector<GlobePolygon> polygons;

  [[nodiscard]] bool fills(std::int32_t winding) const {
    return fill_rule == FillRule::non_zero ? winding != 0 : winding % 2 != 0;
  }
};

inline bool is_on_globe(V2 p) { return is_finite(p.x) && abs(p.y) <= 90; }
inline V2 wrapped(V2 p) { return {math::wrapped_longitude(p.x), p.y}; }

inline std::int32_t winding_number(const math::GlobePoint& p, const GlobePolygon& polygon) {
  std::int32_t winding = polygon.base;
  for (const math::GlobeEdge& edge : polygon.edges) winding += math::crossing(edge, p).winding;
  return winding;
}

inline Membership membership(V2 p, const GlobeShape& shape, std::size_t polygon) {
  if (!is_on_globe(p)) return {};
  const math::GlobePoint point(wrapped(p), shape.is_sphere);
  Membership found{.is_filled = shape.fills(winding_number(point, shape.polygons[polygon]))};
  for (const GlobeBorder& border : shape.polygons[polygon].borders)
    found.is_on_edge |= math::crossing(border.way, point).touches;
  return found;
}

/// On the borders of the polygons from `first` up to `end`, by the shortest chord.
template <class T>
Closest closest_point(V2 p, const GlobeShape& shape, std::size_t first, std::size_t end) {
  if (!is_on_globe(p)) return {};
  const V3 normal = math::unit_vector(wrapped(p));
  Closest best{.distance = infinity};
  double least = infinity;
  bool is_on = false;
  for (std::size_t polygon = first; polygon < end; ++polygon) {
    is_on = is_on || membership(p, shape, polygon).is_on_edge;
    for (const auto& [way, number] : shape.polygons[polygon].borders) {
      const math::GlobeCurve curve(way, shape.is_sphere);
      for (std::uint32_t piece = 0; piece < curve.piece_count(); ++piece) {
        const math::PointOnEdge own = curve.closest_on(piece, math::on_ellipsoid(normal));
        if (own.squared_chord >= least) continue;
        least = own.squared_chord;
        best = {
            curve.degrees_at(own),
            static_cast<T>(max(math::metres_to(own, normal), std::numeric_limits<T>::denorm_min())),
            number, static_cast<std::int32_t>(polygon)};
      }
    }
  }
  return is_on ? Closest{wrapped(p), 0, best.edge, best.polygon} : best;
}

inline std::vector<Passage> crossings(V2 start, V2 end, const GlobeShape& shape) {
  std::vector<Passage> passages;
  if (!is_on_globe(start) || !is_on_globe(end)) return passages;
  const math::GlobeTrack track(start, end, shape.is_sphere);
  std::vector<std::int32_t> windings;
  // What each polygon's winding number gains at each share of the track.
  std::map<double, std::map<std::int32_t, std::int32_t>> gains;
  for (std::int32_t polygon = 0; polygon < std::ssize(shape.polygons); ++polygon) {
    windings.push_back(winding_number(track.start, shape.polygons[polygon]));
    for (const math::GlobeEdge& edge : shape.polygons[polygon].edges) {
      for (std::int32_t shift = -2; shift <= 2; ++shift) {
        if (const auto [gain, share] = math::passage_of(track, edge, shift); gain != 0)
          gains[share][polygon] += gain;
      }
    }
  }
  for (const auto& [share, changes] : gains) {
    const double t = max(math::time_at(track, share), passages.empty() ? 0 : passages.back().t);
    for (const bool enters : {false, true}) {
      for (const auto& [polygon, gain] : changes) {
        if (shape.fills(windings[polygon]) != enters &&
            shape.fills(windings[polygon] + gain) == enters)
          passages.push_back({polygon, t, enters});
        if (enters) windings[polygon] += gain;
      }
    }
  }
  return passages;
}

}  // namespace sameside::reference
