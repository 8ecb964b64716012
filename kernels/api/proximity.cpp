#include "sameside/proximity.hpp"

#include "api/call.hpp"

namespace sameside {

#define SAMESIDE_ENTRY_POINTS(T, N, Balls)                                                         \
  Result<void> on_line(const Points##N<T>& points, const Lines##N<T>& lines,                       \
                       std::span<std::uint8_t> out, const ProximityOptions& options) noexcept {    \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("lines.a", lines.a)                                                                    \
        .in("lines.b", lines.b)                                                                    \
        .codes("out", out)                                                                         \
        .distance("max_distance", options.max_distance)                                            \
        .run(&Kernels<T>::on_line_##N##d, options.threads);                                        \
  }                                                                                                \
  Result<void> on_segment(const Points##N<T>& points, const Segments##N<T>& segments,              \
                          std::span<std::uint8_t> out, const ProximityOptions& options) noexcept { \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("segments.a", segments.a)                                                              \
        .in("segments.b", segments.b)                                                              \
        .codes("out", out)                                                                         \
        .distance("max_distance", options.max_distance)                                            \
        .run(&Kernels<T>::on_segment_##N##d, options.threads);                                     \
  }                                                                                                \
  Result<void> within_radius(const Points##N<T>& points, const Balls<T>& range,                    \
                             std::span<std::uint8_t> out, const Options& options) noexcept {       \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("range.center", range.center)                                                          \
        .in("range.radius", range.radius)                                                          \
        .codes("out", out)                                                                         \
        .run(&Kernels<T>::point_in_range_##N##d, options.threads);                                 \
  }                                                                                                \
  Result<void> within_radius(const Balls<T>& targets, const Balls<T>& range,                       \
                             std::span<std::uint8_t> out, const Options& options) noexcept {       \
    return api::Call<T>()                                                                          \
        .in("targets.center", targets.center)                                                      \
        .in("targets.radius", targets.radius)                                                      \
        .in("range.center", range.center)                                                          \
        .in("range.radius", range.radius)                                                          \
        .codes("out", out)                                                                         \
        .run(&Kernels<T>::ball_in_range_##N##d, options.threads);                                  \
  }

SAMESIDE_ENTRY_POINTS(float, 2, Circles)
SAMESIDE_ENTRY_POINTS(double, 2, Circles)
SAMESIDE_ENTRY_POINTS(float, 3, Spheres)
SAMESIDE_ENTRY_POINTS(double, 3, Spheres)

}  // namespace sameside
