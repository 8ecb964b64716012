// What a shape's coordinates mean. docs/longitude-latitude.md has the rules.
#pragma once

#include <cstdint>

namespace sameside {

/// On the last two, x and y are longitude and latitude in degrees, longitudes wrap, and distances
/// are in metres on WGS 84. Casts, sweeps, footprints, crops and `clamp_inside` need the plane.
enum class Surface : std::uint8_t {
  plane = 0,
  lonlat = 1,  ///< Edges are straight on the map, as in GeoJSON, and go the short way round.
  sphere = 2,  ///< Edges are great circles, and a ring encloses its smaller side.
};

}  // namespace sameside
