#include "sameside/proximity.hpp"

#include "api/run.hpp"
#include "reference/proximity.hpp"

namespace sameside {

using namespace api;

#define SAMESIDE_ENTRY_POINTS(T, N, Balls)                                                         \
  Result<void> on_line(const Points##N<T>& points, const Lines##N<T>& lines,                       \
                       std::span<std::uint8_t> out, const ProximityOptions& options) noexcept {    \
    return elementwise<reference::on_line_##N##d>(                                                 \
        options.threads, in("points", points), in("lines.a", lines.a), in("lines.b", lines.b),     \
        into("out", out), distance("max_distance", options.max_distance));                         \
  }                                                                                                \
  Result<void> on_segment(const Points##N<T>& points, const Segments##N<T>& segments,              \
                          std::span<std::uint8_t> out, const ProximityOptions& options) noexcept { \
    return elementwise<reference::on_segment_##N##d>(                                              \
        options.threads, in("points", points), in("segments.a", segments.a),                       \
        in("segments.b", segments.b), into("out", out),                                            \
        distance("max_distance", options.max_distance));                                           \
  }                                                                                                \
  Result<void> within_radius(const Points##N<T>& points, const Balls<T>& range,                    \
                             std::span<std::uint8_t> out, const Options& options) noexcept {       \
    return elementwise<reference::point_in_range_##N##d>(                                          \
        options.threads, in("points", points), in("range.center", range.center),                   \
        in("range.radius", range.radius), into("out", out));                                       \
  }                                                                                                \
  Result<void> within_radius(const Balls<T>& targets, const Balls<T>& range,                       \
                             std::span<std::uint8_t> out, const Options& options) noexcept {       \
    return elementwise<reference::ball_in_range_##N##d>(                                           \
        options.threads, in("targets.center", targets.center),                                     \
        in("targets.radius", targets.radius), in("range.center", range.center),                    \
        in("range.radius", range.radius), into("out", out));                                       \
  }

SAMESIDE_ENTRY_POINTS(float, 2, Circles)
SAMESIDE_ENTRY_POINTS(double, 2, Circles)
SAMESIDE_ENTRY_POINTS(float, 3, Spheres)
SAMESIDE_ENTRY_POINTS(double, 3, Spheres)

}  // namespace sameside
