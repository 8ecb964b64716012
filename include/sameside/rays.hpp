// The first contact of rays. Rays and their targets are closed: grazing is a hit, and an origin on
// the target is a hit at t = 0. A ray with no direction is just its origin. primitives.hpp has the
// rules that all batch kernels share.
#pragma once

#include <cstdint>
#include <span>

#include "sameside/export.hpp"
#include "sameside/primitives.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

/// `hit` is 1 or 0. The contact is `origin + t * direction`; `t` and `point` are NaN for a miss.
template <Coordinate T>
struct RayOutputs2 {
  std::span<std::uint8_t> hit{};
  MutableValues<T> t{};
  MutablePoints2<T> point{};
};

template <Coordinate T>
struct RayOutputs3 {
  std::span<std::uint8_t> hit{};
  MutableValues<T> t{};
  MutablePoints3<T> point{};
};

/// The point lies in the segment's box, and is exactly the end or the origin when that is the
/// contact.
SAMESIDE_API Result<void> intersect_ray_segment(const Rays2<float>& rays,
                                                const Segments2<float>& segments,
                                                const RayOutputs2<float>& out,
                                                const Options& options = {}) noexcept;
SAMESIDE_API Result<void> intersect_ray_segment(const Rays2<double>& rays,
                                                const Segments2<double>& segments,
                                                const RayOutputs2<double>& out,
                                                const Options& options = {}) noexcept;

/// From either side. A plane with a zero normal is never hit. If the normal lies along an axis, the
/// point has exactly the plane's coordinate on that axis.
SAMESIDE_API Result<void> intersect_ray_plane(const Rays3<float>& rays, const Planes<float>& planes,
                                              const RayOutputs3<float>& out,
                                              const Options& options = {}) noexcept;
SAMESIDE_API Result<void> intersect_ray_plane(const Rays3<double>& rays,
                                              const Planes<double>& planes,
                                              const RayOutputs3<double>& out,
                                              const Options& options = {}) noexcept;

/// From either side, edge-on included; a flat triangle is its edges. No ray slips between triangles
/// that share an edge. The point lies in the triangle's box, and is exactly the vertex or the
/// origin when that is the contact.
SAMESIDE_API Result<void> intersect_ray_triangle(const Rays3<float>& rays,
                                                 const Triangles3<float>& triangles,
                                                 const RayOutputs3<float>& out,
                                                 const Options& options = {}) noexcept;
SAMESIDE_API Result<void> intersect_ray_triangle(const Rays3<double>& rays,
                                                 const Triangles3<double>& triangles,
                                                 const RayOutputs3<double>& out,
                                                 const Options& options = {}) noexcept;

}  // namespace sameside
