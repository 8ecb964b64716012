#include "sameside/rays.hpp"

#include "api/run.hpp"
#include "reference/rays.hpp"

namespace sameside {

using namespace api;

#define SAMESIDE_ENTRY_POINTS(T)                                                                   \
  Result<void> intersect_ray_segment(const Rays2<T>& rays, const Segments2<T>& segments,           \
                                     const RayOutputs2<T>& out, const Options& options) noexcept { \
    return elementwise<reference::intersect_ray_segment>(                                          \
        options.threads, in("rays.origin", rays.origin), in("rays.direction", rays.direction),     \
        in("segments.a", segments.a), in("segments.b", segments.b),                                \
        maybe_into("out.hit", out.hit), maybe_into("out.t", out.t),                                \
        maybe_into("out.point", out.point));                                                       \
  }                                                                                                \
  Result<void> intersect_ray_plane(const Rays3<T>& rays, const Planes<T>& planes,                  \
                                   const RayOutputs3<T>& out, const Options& options) noexcept {   \
    return elementwise<reference::intersect_ray_plane>(                                            \
        options.threads, in("rays.origin", rays.origin), in("rays.direction", rays.direction),     \
        in("planes.point", planes.point), in("planes.normal", planes.normal),                      \
        maybe_into("out.hit", out.hit), maybe_into("out.t", out.t),                                \
        maybe_into("out.point", out.point));                                                       \
  }                                                                                                \
  Result<void> intersect_ray_triangle(const Rays3<T>& rays, const Triangles3<T>& triangles,        \
                                      const RayOutputs3<T>& out,                                   \
                                      const Options& options) noexcept {                           \
    return elementwise<reference::intersect_ray_triangle>(                                         \
        options.threads, in("rays.origin", rays.origin), in("rays.direction", rays.direction),     \
        in("triangles.a", triangles.a), in("triangles.b", triangles.b),                            \
        in("triangles.c", triangles.c), maybe_into("out.hit", out.hit),                            \
        maybe_into("out.t", out.t), maybe_into("out.point", out.point));                           \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
