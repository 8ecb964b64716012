// Distances to edges on the WGS 84 ellipsoid. An edge is cut into pieces of at most half a degree,
// which are nearly straight in space, and the shortest chord picks the closest point.
#pragma once

#include <cstdint>

#include "math/globe.hpp"

namespace sameside::math {

/// The point of the ellipsoid that has this normal, in metres from its centre.
V3 on_ellipsoid(V3 normal);

struct PointOnEdge {
  /// From 0 at the tail to 1 at the head.
  double share;
  V3 normal;
  double squared_chord;
};

/// The length of the way along the ground from the point with this normal.
double metres_to(const PointOnEdge& closest, V3 normal);

class GlobeCurve {
 public:
  GlobeCurve(const GlobeEdge& edge, bool is_sphere);

  /// From 1 to 720.
  [[nodiscard]] std::uint32_t piece_count() const { return pieces_; }
  /// A piece's ends, and the control point of the parabola through its middle. The piece strays
  /// from that parabola by less than 0.3 m, and by less than 2^-15 of its length.
  [[nodiscard]] Triangle hull_of(std::uint32_t piece) const;
  [[nodiscard]] PointOnEdge closest_on(std::uint32_t piece, V3 position) const;
  [[nodiscard]] V2 degrees_at(const PointOnEdge& point) const;

 private:
  [[nodiscard]] V3 normal_at(double share) const;

  GlobeEdge edge_;
  bool is_sphere_;
  V3 tail_, head_;
  std::uint32_t pieces_ = 1;
  /// For an arc of several pieces: its angle, and the unit vector along it at its tail.
  double radians_ = 0;
  V3 tangent_{};
};

}  // namespace sameside::math
