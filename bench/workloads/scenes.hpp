// Generated sets of many small polygons, each with query points that lie where the polygons do.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "workloads/points.hpp"
#include "workloads/shapes.hpp"

namespace sameside::bench {

struct Scene {
  Features features;
  PointBatch points;
};

/// Where footprints stand: round `towns` centres or, with none, along a diagonal corridor.
struct Settlement {
  std::size_t towns;
  /// Of a footprint from its centre or from the corridor's line, in degrees.
  double deviation;
};

/// Regular 12-gons, 5 to 20 m in radius, in degrees.
Scene footprints(Settlement settlement, std::size_t polygons, std::size_t points,
                 std::uint64_t seed);

/// Equal 32-gons in the unit square, so large that a point is in about `depth` of them.
Scene discs(double depth, std::size_t polygons, std::size_t points, std::uint64_t seed);

struct Layout {
  Scene scene;
  /// What it looks like.
  std::string description;
};

/// A random mixture of clusters, corridors, outliers, mixed sizes, strips and overlaps.
Layout random_layout(std::size_t most_polygons, std::size_t points, std::uint64_t seed);

}  // namespace sameside::bench
