#include "sameside/side.hpp"

#include "api/call.hpp"

namespace sameside {

#define SAMESIDE_ENTRY_POINTS(T)                                                                   \
  Result<void> side(const Points2<T>& points, const Lines2<T>& lines, std::span<Side> out,         \
                    const Options& options) noexcept {                                             \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("lines.a", lines.a)                                                                    \
        .in("lines.b", lines.b)                                                                    \
        .codes("out", out)                                                                         \
        .run(&Kernels<T>::side_of_line, options.threads);                                          \
  }                                                                                                \
  Result<void> side(const Points3<T>& points, const Planes<T>& planes, std::span<Side> out,        \
                    const Options& options) noexcept {                                             \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("planes.point", planes.point)                                                          \
        .in("planes.normal", planes.normal)                                                        \
        .codes("out", out)                                                                         \
        .run(&Kernels<T>::side_of_plane, options.threads);                                         \
  }                                                                                                \
  Result<void> side(const Points3<T>& points, const Triangles3<T>& triangles, std::span<Side> out, \
                    const Options& options) noexcept {                                             \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("triangles.a", triangles.a)                                                            \
        .in("triangles.b", triangles.b)                                                            \
        .in("triangles.c", triangles.c)                                                            \
        .codes("out", out)                                                                         \
        .run(&Kernels<T>::side_of_triangle, options.threads);                                      \
  }                                                                                                \
  Result<void> same_side(const Points2<T>& points, const Points2<T>& references,                   \
                         const Lines2<T>& lines, std::span<SideRelation> out,                      \
                         const Options& options) noexcept {                                        \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("references", references)                                                              \
        .in("lines.a", lines.a)                                                                    \
        .in("lines.b", lines.b)                                                                    \
        .codes("out", out)                                                                         \
        .run(&Kernels<T>::same_side_2d, options.threads);                                          \
  }                                                                                                \
  Result<void> same_side(const Points3<T>& points, const Points3<T>& references,                   \
                         const Lines3<T>& lines, std::span<SideRelation> out,                      \
                         const Options& options) noexcept {                                        \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("references", references)                                                              \
        .in("lines.a", lines.a)                                                                    \
        .in("lines.b", lines.b)                                                                    \
        .codes("out", out)                                                                         \
        .run(&Kernels<T>::same_side_3d, options.threads);                                          \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
