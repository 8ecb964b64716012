#include "sameside/projection.hpp"

#include "api/call.hpp"

namespace sameside {

#define SAMESIDE_ENTRY_POINTS(T)                                                          \
  Result<void> project_on_line(const Points2<T>& points, const Lines2<T>& lines,          \
                               const ProjectionOutputs2<T>& out,                          \
                               const Options& options) noexcept {                         \
    return api::Call<T>()                                                                 \
        .in("points", points)                                                             \
        .in("lines.a", lines.a)                                                           \
        .in("lines.b", lines.b)                                                           \
        .optional_out("out.point", out.point)                                             \
        .optional_out("out.t", out.t)                                                     \
        .optional_out("out.distance", out.distance)                                       \
        .run(&Kernels<T>::project_on_line_2d, options.threads);                           \
  }                                                                                       \
  Result<void> project_on_line(const Points3<T>& points, const Lines3<T>& lines,          \
                               const ProjectionOutputs3<T>& out,                          \
                               const Options& options) noexcept {                         \
    return api::Call<T>()                                                                 \
        .in("points", points)                                                             \
        .in("lines.a", lines.a)                                                           \
        .in("lines.b", lines.b)                                                           \
        .optional_out("out.point", out.point)                                             \
        .optional_out("out.t", out.t)                                                     \
        .optional_out("out.distance", out.distance)                                       \
        .run(&Kernels<T>::project_on_line_3d, options.threads);                           \
  }                                                                                       \
  Result<void> closest_on_segment(const Points2<T>& points, const Segments2<T>& segments, \
                                  const ProjectionOutputs2<T>& out,                       \
                                  const Options& options) noexcept {                      \
    return api::Call<T>()                                                                 \
        .in("points", points)                                                             \
        .in("segments.a", segments.a)                                                     \
        .in("segments.b", segments.b)                                                     \
        .optional_out("out.point", out.point)                                             \
        .optional_out("out.t", out.t)                                                     \
        .optional_out("out.distance", out.distance)                                       \
        .run(&Kernels<T>::closest_on_segment_2d, options.threads);                        \
  }                                                                                       \
  Result<void> closest_on_segment(const Points3<T>& points, const Segments3<T>& segments, \
                                  const ProjectionOutputs3<T>& out,                       \
                                  const Options& options) noexcept {                      \
    return api::Call<T>()                                                                 \
        .in("points", points)                                                             \
        .in("segments.a", segments.a)                                                     \
        .in("segments.b", segments.b)                                                     \
        .optional_out("out.point", out.point)                                             \
        .optional_out("out.t", out.t)                                                     \
        .optional_out("out.distance", out.distance)                                       \
        .run(&Kernels<T>::closest_on_segment_3d, options.threads);                        \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
