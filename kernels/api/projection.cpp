#include "sameside/projection.hpp"

#include "api/run.hpp"
#include "reference/projection.hpp"

namespace sameside {

using namespace api;

#define SAMESIDE_ENTRY_POINTS(T, N)                                                            \
  Result<void> project_on_line(const Points##N<T>& points, const Lines##N<T>& lines,           \
                               const ProjectionOutputs##N<T>& out,                             \
                               const Options& options) noexcept {                              \
    return elementwise<reference::project_on_line_##N##d>(                                     \
        options.threads, in("points", points), in("lines.a", lines.a), in("lines.b", lines.b), \
        maybe_into("out.point", out.point), maybe_into("out.t", out.t),                        \
        maybe_into("out.distance", out.distance));                                             \
  }                                                                                            \
  Result<void> closest_on_segment(const Points##N<T>& points, const Segments##N<T>& segments,  \
                                  const ProjectionOutputs##N<T>& out,                          \
                                  const Options& options) noexcept {                           \
    return elementwise<reference::closest_on_segment_##N##d>(                                  \
        options.threads, in("points", points), in("segments.a", segments.a),                   \
        in("segments.b", segments.b), maybe_into("out.point", out.point),                      \
        maybe_into("out.t", out.t), maybe_into("out.distance", out.distance));                 \
  }

SAMESIDE_FOR_EACH_TYPE_AND_DIMENSION(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
