// Rays and lines of sight against the edges of a Polygon or a PolygonSet. Whether they meet is
// exact, and grazing counts. Inputs of size 1 broadcast. These calls allocate nothing.
#pragma once

#include <cstdint>
#include <span>

#include "sameside/export.hpp"
#include "sameside/polygon.hpp"
#include "sameside/polygon_set.hpp"
#include "sameside/primitives.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

/// One element a ray; any may be left out. A miss gives 0, NaN and -1, as does a NaN or infinite
/// ray.
template <Coordinate T>
struct RaycastOutputs {
  Elements<std::uint8_t> hit{};
  MutableValues<T> t{};
  MutablePoints2<T> point{};
  /// The index, among the vertices that the shape was built from, of the edge's first.
  Elements<std::int32_t> edge{};
  /// The polygon that has that edge: 0 for a Polygon.
  Elements<std::int32_t> polygon{};
};

/// The first edge hit, from inside or outside, as `intersect_ray_segment` reports it.
SAMESIDE_API Result<void> raycast(const Rays2<float>& rays, const Polygon& polygon,
                                  const RaycastOutputs<float>& out,
                                  const Options& options = {}) noexcept;
SAMESIDE_API Result<void> raycast(const Rays2<double>& rays, const Polygon& polygon,
                                  const RaycastOutputs<double>& out,
                                  const Options& options = {}) noexcept;
SAMESIDE_API Result<void> raycast(const Rays2<float>& rays, const PolygonSet& set,
                                  const RaycastOutputs<float>& out,
                                  const Options& options = {}) noexcept;
SAMESIDE_API Result<void> raycast(const Rays2<double>& rays, const PolygonSet& set,
                                  const RaycastOutputs<double>& out,
                                  const Options& options = {}) noexcept;

/// The same for the part of each ray from `t_min` to `t_max`, both included. That is exact too. A
/// negative `t_min` counts as 0, `t_max` may be infinite, and NaN hits nothing.
SAMESIDE_API Result<void> raycast(const Rays2<float>& rays, const Values<float>& t_min,
                                  const Values<float>& t_max, const Polygon& polygon,
                                  const RaycastOutputs<float>& out,
                                  const Options& options = {}) noexcept;
SAMESIDE_API Result<void> raycast(const Rays2<double>& rays, const Values<double>& t_min,
                                  const Values<double>& t_max, const Polygon& polygon,
                                  const RaycastOutputs<double>& out,
                                  const Options& options = {}) noexcept;
SAMESIDE_API Result<void> raycast(const Rays2<float>& rays, const Values<float>& t_min,
                                  const Values<float>& t_max, const PolygonSet& set,
                                  const RaycastOutputs<float>& out,
                                  const Options& options = {}) noexcept;
SAMESIDE_API Result<void> raycast(const Rays2<double>& rays, const Values<double>& t_min,
                                  const Values<double>& t_max, const PolygonSet& set,
                                  const RaycastOutputs<double>& out,
                                  const Options& options = {}) noexcept;

/// 1 if the segment between the two points touches no edge, else 0; also 0 if either is not finite.
SAMESIDE_API Result<void> line_of_sight(const Points2<float>& from, const Points2<float>& to,
                                        const Polygon& polygon, std::span<std::uint8_t> out,
                                        const Options& options = {}) noexcept;
SAMESIDE_API Result<void> line_of_sight(const Points2<double>& from, const Points2<double>& to,
                                        const Polygon& polygon, std::span<std::uint8_t> out,
                                        const Options& options = {}) noexcept;
SAMESIDE_API Result<void> line_of_sight(const Points2<float>& from, const Points2<float>& to,
                                        const PolygonSet& set, std::span<std::uint8_t> out,
                                        const Options& options = {}) noexcept;
SAMESIDE_API Result<void> line_of_sight(const Points2<double>& from, const Points2<double>& to,
                                        const PolygonSet& set, std::span<std::uint8_t> out,
                                        const Options& options = {}) noexcept;

}  // namespace sameside
