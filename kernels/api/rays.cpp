#include "sameside/rays.hpp"

#include "api/call.hpp"

namespace sameside {

#define SAMESIDE_ENTRY_POINTS(T)                                                                   \
  Result<void> intersect_ray_segment(const Rays2<T>& rays, const Segments2<T>& segments,           \
                                     const RayOutputs2<T>& out, const Options& options) noexcept { \
    return api::Call<T>()                                                                          \
        .in("rays.origin", rays.origin)                                                            \
        .in("rays.direction", rays.direction)                                                      \
        .in("segments.a", segments.a)                                                              \
        .in("segments.b", segments.b)                                                              \
        .optional_codes("out.hit", out.hit)                                                        \
        .optional_out("out.t", out.t)                                                              \
        .optional_out("out.point", out.point)                                                      \
        .run(&Kernels<T>::intersect_ray_segment, options.threads);                                 \
  }                                                                                                \
  Result<void> intersect_ray_plane(const Rays3<T>& rays, const Planes<T>& planes,                  \
                                   const RayOutputs3<T>& out, const Options& options) noexcept {   \
    return api::Call<T>()                                                                          \
        .in("rays.origin", rays.origin)                                                            \
        .in("rays.direction", rays.direction)                                                      \
        .in("planes.point", planes.point)                                                          \
        .in("planes.normal", planes.normal)                                                        \
        .optional_codes("out.hit", out.hit)                                                        \
        .optional_out("out.t", out.t)                                                              \
        .optional_out("out.point", out.point)                                                      \
        .run(&Kernels<T>::intersect_ray_plane, options.threads);                                   \
  }                                                                                                \
  Result<void> intersect_ray_triangle(const Rays3<T>& rays, const Triangles3<T>& triangles,        \
                                      const RayOutputs3<T>& out,                                   \
                                      const Options& options) noexcept {                           \
    return api::Call<T>()                                                                          \
        .in("rays.origin", rays.origin)                                                            \
        .in("rays.direction", rays.direction)                                                      \
        .in("triangles.a", triangles.a)                                                            \
        .in("triangles.b", triangles.b)                                                            \
        .in("triangles.c", triangles.c)                                                            \
        .optional_codes("out.hit", out.hit)                                                        \
        .optional_out("out.t", out.t)                                                              \
        .optional_out("out.point", out.point)                                                      \
        .run(&Kernels<T>::intersect_ray_triangle, options.threads);                                \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
