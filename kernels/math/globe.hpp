// Points and edges in degrees, on the two surfaces that wrap. Signs are exact: on `lonlat` for the
// degrees, and on `sphere` for the vectors that `unit_vector` gives.
//
// The half-open rule moves a point by a vanishing step. On `lonlat` that is east and then north, or
// south at the north pole. On `sphere` it is along z, then y, then x.
#pragma once

#include <cstdint>

#include "base/rings_view.hpp"
#include "base/vec.hpp"
#include "math/crossing.hpp"

namespace sameside::math {

inline constexpr double degrees_per_radian = 0x1.ca5dc1a63c1f8p5;

/// To the range from -180 up to 180, exactly.
double wrapped_longitude(double longitude);
/// Exact at multiples of 90 degrees.
V3 unit_vector(V2 degrees);
/// The angle of (x, y) in radians, with the same bits on every CPU.
double arctangent(double y, double x);
V2 degrees_of(V3 direction);

/// Longitudes are wrapped.
struct GlobeEdge {
  V2 tail, head;
  /// The edge ends at the longitude `head.x + 360 * turns`. It is -1, 0 or 1.
  std::int32_t turns;

  /// From finite vertices as they were written. On `lonlat`, ends that are just 360 apart make a
  /// full turn.
  static GlobeEdge between(V2 from, V2 to, bool is_sphere);
  /// How far east it goes, rounded.
  [[nodiscard]] double span() const;
};

/// It holds the edge, but for rounding. Its west side is wrapped, and its east side may be past
/// 180.
Box box_of(const GlobeEdge& edge, bool is_sphere);

bool are_antipodes(V3 a, V3 b);

/// A finite point whose longitude is wrapped.
struct GlobePoint {
  GlobePoint(V2 wrapped, bool on_sphere);

  V2 degrees;
  /// Set on the sphere alone.
  V3 vector;
  bool is_sphere;
};

/// The winding is 1 if the edge passes south of the point going east, and -1 if going west.
Crossing crossing(const GlobeEdge& edge, const GlobePoint& p);

}  // namespace sameside::math
