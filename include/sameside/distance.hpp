// Distances from points to the edges of a Polygon or a PolygonSet. docs/shapes.md has the error
// bounds. A set's edges are those of all its polygons, shared and buried ones included, and its
// inside is their union. A NaN or infinite point gives NaN, -1 or 0. These calls allocate nothing.
#pragma once

#include <cstdint>
#include <span>

#include "sameside/export.hpp"
#include "sameside/points.hpp"
#include "sameside/polygon.hpp"
#include "sameside/polygon_set.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

/// One element a point; any may be left out. A shape with no edge gives NaN, infinity and -1.
template <Coordinate T>
struct ClosestOutputs {
  MutablePoints2<T> point{};
  MutableValues<T> distance{};
  /// The index, among the vertices that the shape was built from, of the edge's first.
  Elements<std::int32_t> edge{};
  /// The polygon that has that edge: 0 for a Polygon.
  Elements<std::int32_t> polygon{};
};

/// One element a point; any may be left out. With no polygon in range: -1 and NaN.
template <Coordinate T>
struct NearestPolygonOutputs {
  Elements<std::int32_t> polygon{};
  MutableValues<T> distance{};
  MutablePoints2<T> point{};
};

/// The polygon that `find` gives, with a distance of 0. Failing that, the one with the closest
/// edge, if its exact distance is at most `max_distance`: one number, or one a point. That may be
/// infinite; a negative or NaN one finds nothing.
SAMESIDE_API Result<void> nearest(const Points2<float>& points, const PolygonSet& set,
                                  const Values<float>& max_distance,
                                  const NearestPolygonOutputs<float>& out,
                                  const Options& options = {}) noexcept;
SAMESIDE_API Result<void> nearest(const Points2<double>& points, const PolygonSet& set,
                                  const Values<double>& max_distance,
                                  const NearestPolygonOutputs<double>& out,
                                  const Options& options = {}) noexcept;

/// The closest point of any edge, from inside as from outside.
SAMESIDE_API Result<void> closest_point(const Points2<float>& points, const Polygon& polygon,
                                        const ClosestOutputs<float>& out,
                                        const Options& options = {}) noexcept;
SAMESIDE_API Result<void> closest_point(const Points2<double>& points, const Polygon& polygon,
                                        const ClosestOutputs<double>& out,
                                        const Options& options = {}) noexcept;
SAMESIDE_API Result<void> closest_point(const Points2<float>& points, const PolygonSet& set,
                                        const ClosestOutputs<float>& out,
                                        const Options& options = {}) noexcept;
SAMESIDE_API Result<void> closest_point(const Points2<double>& points, const PolygonSet& set,
                                        const ClosestOutputs<double>& out,
                                        const Options& options = {}) noexcept;

/// The distance to it: negative inside, and zero exactly when the point is on an edge.
SAMESIDE_API Result<void> signed_distance(const Points2<float>& points, const Polygon& polygon,
                                          const MutableValues<float>& out,
                                          const Options& options = {}) noexcept;
SAMESIDE_API Result<void> signed_distance(const Points2<double>& points, const Polygon& polygon,
                                          const MutableValues<double>& out,
                                          const Options& options = {}) noexcept;
SAMESIDE_API Result<void> signed_distance(const Points2<float>& points, const PolygonSet& set,
                                          const MutableValues<float>& out,
                                          const Options& options = {}) noexcept;
SAMESIDE_API Result<void> signed_distance(const Points2<double>& points, const PolygonSet& set,
                                          const MutableValues<double>& out,
                                          const Options& options = {}) noexcept;

/// 1 if the exact signed distance is at most `margin`, else 0. So a positive margin grows the shape
/// and a negative one shrinks it. `margin` is one number, or one a point; NaN matches nothing.
SAMESIDE_API Result<void> within_distance(const Points2<float>& points, const Polygon& polygon,
                                          const Values<float>& margin, std::span<std::uint8_t> out,
                                          const Options& options = {}) noexcept;
SAMESIDE_API Result<void> within_distance(const Points2<double>& points, const Polygon& polygon,
                                          const Values<double>& margin, std::span<std::uint8_t> out,
                                          const Options& options = {}) noexcept;
SAMESIDE_API Result<void> within_distance(const Points2<float>& points, const PolygonSet& set,
                                          const Values<float>& margin, std::span<std::uint8_t> out,
                                          const Options& options = {}) noexcept;
SAMESIDE_API Result<void> within_distance(const Points2<double>& points, const PolygonSet& set,
                                          const Values<double>& margin, std::span<std::uint8_t> out,
                                          const Options& options = {}) noexcept;

/// The point itself if `contains` accepts it. Else a point that it does accept, next to the closest
/// or, failing that, a vertex. NaN if none is found: the shape is empty, or its vertices are
/// doubles with no float point near them. `out` may be `points`.
SAMESIDE_API Result<void> clamp_inside(const Points2<float>& points, const Polygon& polygon,
                                       const MutablePoints2<float>& out,
                                       const Options& options = {}) noexcept;
SAMESIDE_API Result<void> clamp_inside(const Points2<double>& points, const Polygon& polygon,
                                       const MutablePoints2<double>& out,
                                       const Options& options = {}) noexcept;
SAMESIDE_API Result<void> clamp_inside(const Points2<float>& points, const PolygonSet& set,
                                       const MutablePoints2<float>& out,
                                       const Options& options = {}) noexcept;
SAMESIDE_API Result<void> clamp_inside(const Points2<double>& points, const PolygonSet& set,
                                       const MutablePoints2<double>& out,
                                       const Options& options = {}) noexcept;

}  // namespace sameside
