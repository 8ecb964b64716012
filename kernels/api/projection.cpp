#include "sameside/projection.hpp"

#include "api/call.hpp"

namespace sameside {

#define SAMESIDE_ENTRY_POINTS(T, N)                                                           \
  Result<void> project_on_line(const Points##N<T>& points, const Lines##N<T>& lines,          \
                               const ProjectionOutputs##N<T>& out,                            \
                               const Options& options) noexcept {                             \
    return api::Call<T>()                                                                     \
        .in("points", points)                                                                 \
        .in("lines.a", lines.a)                                                               \
        .in("lines.b", lines.b)                                                               \
        .optional_out("out.point", out.point)                                                 \
        .optional_out("out.t", out.t)                                                         \
        .optional_out("out.distance", out.distance)                                           \
        .run(&Kernels<T>::project_on_line_##N##d, options.threads);                           \
  }                                                                                           \
  Result<void> closest_on_segment(const Points##N<T>& points, const Segments##N<T>& segments, \
                                  const ProjectionOutputs##N<T>& out,                         \
                                  const Options& options) noexcept {                          \
    return api::Call<T>()                                                                     \
        .in("points", points)                                                                 \
        .in("segments.a", segments.a)                                                         \
        .in("segments.b", segments.b)                                                         \
        .optional_out("out.point", out.point)                                                 \
        .optional_out("out.t", out.t)                                                         \
        .optional_out("out.distance", out.distance)                                           \
        .run(&Kernels<T>::closest_on_segment_##N##d, options.threads);                        \
  }

SAMESIDE_ENTRY_POINTS(float, 2)
SAMESIDE_ENTRY_POINTS(double, 2)
SAMESIDE_ENTRY_POINTS(float, 3)
SAMESIDE_ENTRY_POINTS(double, 3)

}  // namespace sameside
