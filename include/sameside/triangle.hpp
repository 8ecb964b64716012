// Points against triangles.
// primitives.hpp has the rules that all batch kernels share.
#pragma once

#include <limits>
#include <span>

#include "sameside/export.hpp"
#include "sameside/location.hpp"
#include "sameside/primitives.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

struct TriangleOptions {
  /// A point farther than this from the triangle's plane is outside. Compared exactly, so 0 means
  /// exactly in the plane. Negative or NaN is an error.
  double max_plane_distance = std::numeric_limits<double>::infinity();
  Threads threads{};
};

/// A flat triangle has no inside: its edges are `boundary`, and all else is `outside`.
SAMESIDE_API Result<void> in_triangle(const Points2<float>& points,
                                      const Triangles2<float>& triangles, std::span<Location> out,
                                      const Options& options = {}) noexcept;
SAMESIDE_API Result<void> in_triangle(const Points2<double>& points,
                                      const Triangles2<double>& triangles, std::span<Location> out,
                                      const Options& options = {}) noexcept;

/// As seen along the normal, so a point hovering over the triangle is inside. A flat triangle has
/// no normal: only points exactly on its edges are `boundary`, whatever the distance allowed.
SAMESIDE_API Result<void> in_triangle(const Points3<float>& points,
                                      const Triangles3<float>& triangles, std::span<Location> out,
                                      const TriangleOptions& options = {}) noexcept;
SAMESIDE_API Result<void> in_triangle(const Points3<double>& points,
                                      const Triangles3<double>& triangles, std::span<Location> out,
                                      const TriangleOptions& options = {}) noexcept;

/// The weights of a, b and c, as x, y and z, that give the point; in 3D, its foot in the plane.
/// Their signs are exact, so they agree with `in_triangle`. NaN for a flat triangle.
SAMESIDE_API Result<void> barycentric(const Points2<float>& points,
                                      const Triangles2<float>& triangles,
                                      const MutablePoints3<float>& weights,
                                      const Options& options = {}) noexcept;
SAMESIDE_API Result<void> barycentric(const Points2<double>& points,
                                      const Triangles2<double>& triangles,
                                      const MutablePoints3<double>& weights,
                                      const Options& options = {}) noexcept;
SAMESIDE_API Result<void> barycentric(const Points3<float>& points,
                                      const Triangles3<float>& triangles,
                                      const MutablePoints3<float>& weights,
                                      const Options& options = {}) noexcept;
SAMESIDE_API Result<void> barycentric(const Points3<double>& points,
                                      const Triangles3<double>& triangles,
                                      const MutablePoints3<double>& weights,
                                      const Options& options = {}) noexcept;

}  // namespace sameside
