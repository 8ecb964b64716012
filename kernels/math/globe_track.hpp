// Where a track crosses an edge on the globe, under the half-open rule of globe.hpp.
#pragma once

#include <cstdint>

#include "math/globe.hpp"

namespace sameside::math {

/// A segment that goes the short way round.
struct GlobeTrack {
  GlobeTrack(V2 from, V2 to, bool is_sphere);

  GlobeEdge way;
  GlobePoint start, end;
};

struct GlobePassage {
  /// What the winding number gains. 0 if the track does not cross the edge.
  std::int32_t gain;
  /// How far along the track's chord, rounded down to a multiple of 2^-36. The rounding is exact,
  /// so all the edges through one point agree.
  double share;
};

/// On `lonlat`, for the edge moved east by `shift` full turns. It is crossed at a shift from -2 to
/// 2, if at all.
GlobePassage passage_of(const GlobeTrack& track, const GlobeEdge& edge, std::int32_t shift);
/// The share of the track's own length.
double time_at(const GlobeTrack& track, double share);

}  // namespace sameside::math
