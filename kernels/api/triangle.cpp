#include "sameside/triangle.hpp"

#include "api/run.hpp"
#include "reference/triangle.hpp"

namespace sameside {

using namespace api;

#define SAMESIDE_ENTRY_POINTS(T)                                                                   \
  Result<void> in_triangle(const Points2<T>& points, const Triangles2<T>& triangles,               \
                           std::span<Location> out, const Options& options) noexcept {             \
    return elementwise<reference::in_triangle_2d>(                                                 \
        options.threads, in("points", points), in("triangles.a", triangles.a),                     \
        in("triangles.b", triangles.b), in("triangles.c", triangles.c), into("out", out));         \
  }                                                                                                \
  Result<void> in_triangle(const Points3<T>& points, const Triangles3<T>& triangles,               \
                           std::span<Location> out, const TriangleOptions& options) noexcept {     \
    const auto p = in("points", points), a = in("triangles.a", triangles.a);                       \
    const auto b = in("triangles.b", triangles.b), c = in("triangles.c", triangles.c);             \
    if (options.max_plane_distance == infinity)                                                    \
      return elementwise<reference::in_triangle_3d>(options.threads, p, a, b, c,                   \
                                                    into("out", out));                             \
    return elementwise<reference::in_triangle_slab>(                                               \
        options.threads, p, a, b, c, into("out", out),                                             \
        distance("max_plane_distance", options.max_plane_distance));                               \
  }                                                                                                \
  Result<void> barycentric(const Points2<T>& points, const Triangles2<T>& triangles,               \
                           const MutablePoints3<T>& weights, const Options& options) noexcept {    \
    return elementwise<reference::barycentric_2d>(                                                 \
        options.threads, in("points", points), in("triangles.a", triangles.a),                     \
        in("triangles.b", triangles.b), in("triangles.c", triangles.c), into("weights", weights)); \
  }                                                                                                \
  Result<void> barycentric(const Points3<T>& points, const Triangles3<T>& triangles,               \
                           const MutablePoints3<T>& weights, const Options& options) noexcept {    \
    return elementwise<reference::barycentric_3d>(                                                 \
        options.threads, in("points", points), in("triangles.a", triangles.a),                     \
        in("triangles.b", triangles.b), in("triangles.c", triangles.c), into("weights", weights)); \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
