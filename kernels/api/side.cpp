#include "sameside/side.hpp"

#include "api/run.hpp"
#include "reference/same_side.hpp"

namespace sameside {

using namespace api;

#define SAMESIDE_ENTRY_POINTS(T)                                                                   \
  Result<void> side(const Points2<T>& points, const Lines2<T>& lines, std::span<Side> out,         \
                    const Options& options) noexcept {                                             \
    return elementwise<reference::side_of_line>(options.threads, in("points", points),             \
                                                in("lines.a", lines.a), in("lines.b", lines.b),    \
                                                into("out", out));                                 \
  }                                                                                                \
  Result<void> side(const Points3<T>& points, const Planes<T>& planes, std::span<Side> out,        \
                    const Options& options) noexcept {                                             \
    return elementwise<reference::side_of_plane>(                                                  \
        options.threads, in("points", points), in("planes.point", planes.point),                   \
        in("planes.normal", planes.normal), into("out", out));                                     \
  }                                                                                                \
  Result<void> side(const Points3<T>& points, const Triangles3<T>& triangles, std::span<Side> out, \
                    const Options& options) noexcept {                                             \
    return elementwise<reference::side_of_triangle>(                                               \
        options.threads, in("points", points), in("triangles.a", triangles.a),                     \
        in("triangles.b", triangles.b), in("triangles.c", triangles.c), into("out", out));         \
  }                                                                                                \
  Result<void> same_side(const Points2<T>& points, const Points2<T>& references,                   \
                         const Lines2<T>& lines, std::span<SideRelation> out,                      \
                         const Options& options) noexcept {                                        \
    return elementwise<reference::same_side_2d>(                                                   \
        options.threads, in("points", points), in("references", references),                       \
        in("lines.a", lines.a), in("lines.b", lines.b), into("out", out));                         \
  }                                                                                                \
  Result<void> same_side(const Points3<T>& points, const Points3<T>& references,                   \
                         const Lines3<T>& lines, std::span<SideRelation> out,                      \
                         const Options& options) noexcept {                                        \
    return elementwise<reference::same_side_3d>(                                                   \
        options.threads, in("points", points), in("references", references),                       \
        in("lines.a", lines.a), in("lines.b", lines.b), into("out", out));                         \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
