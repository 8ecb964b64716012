#include "sameside/triangle.hpp"

#include "api/call.hpp"

namespace sameside {

#define SAMESIDE_ENTRY_POINTS(T)                                                                \
  Result<void> in_triangle(const Points2<T>& points, const Triangles2<T>& triangles,            \
                           std::span<Location> out, const Options& options) noexcept {          \
    return api::Call<T>()                                                                       \
        .in("points", points)                                                                   \
        .in("triangles.a", triangles.a)                                                         \
        .in("triangles.b", triangles.b)                                                         \
        .in("triangles.c", triangles.c)                                                         \
        .codes("out", out)                                                                      \
        .run(&Kernels<T>::in_triangle_2d, options.threads);                                     \
  }                                                                                             \
  Result<void> in_triangle(const Points3<T>& points, const Triangles3<T>& triangles,            \
                           std::span<Location> out, const TriangleOptions& options) noexcept {  \
    const bool any_distance = options.max_plane_distance == infinity;                           \
    return api::Call<T>()                                                                       \
        .in("points", points)                                                                   \
        .in("triangles.a", triangles.a)                                                         \
        .in("triangles.b", triangles.b)                                                         \
        .in("triangles.c", triangles.c)                                                         \
        .codes("out", out)                                                                      \
        .distance("max_plane_distance", options.max_plane_distance)                             \
        .run(any_distance ? &Kernels<T>::in_triangle_3d : &Kernels<T>::in_triangle_slab,        \
             options.threads);                                                                  \
  }                                                                                             \
  Result<void> barycentric(const Points2<T>& points, const Triangles2<T>& triangles,            \
                           const MutablePoints3<T>& weights, const Options& options) noexcept { \
    return api::Call<T>()                                                                       \
        .in("points", points)                                                                   \
        .in("triangles.a", triangles.a)                                                         \
        .in("triangles.b", triangles.b)                                                         \
        .in("triangles.c", triangles.c)                                                         \
        .out("weights", weights)                                                                \
        .run(&Kernels<T>::barycentric_2d, options.threads);                                     \
  }                                                                                             \
  Result<void> barycentric(const Points3<T>& points, const Triangles3<T>& triangles,            \
                           const MutablePoints3<T>& weights, const Options& options) noexcept { \
    return api::Call<T>()                                                                       \
        .in("points", points)                                                                   \
        .in("triangles.a", triangles.a)                                                         \
        .in("triangles.b", triangles.b)                                                         \
        .in("triangles.c", triangles.c)                                                         \
        .out("weights", weights)                                                                \
        .run(&Kernels<T>::barycentric_3d, options.threads);                                     \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
