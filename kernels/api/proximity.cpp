#include "sameside/proximity.hpp"

#include "api/call.hpp"

namespace sameside {

#define SAMESIDE_ENTRY_POINTS(T)                                                                   \
  Result<void> on_line(const Points2<T>& points, const Lines2<T>& lines,                           \
                       std::span<std::uint8_t> out, const ProximityOptions& options) noexcept {    \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("lines.a", lines.a)                                                                    \
        .in("lines.b", lines.b)                                                                    \
        .codes("out", out)                                                                         \
        .distance("max_distance", options.max_distance)                                            \
        .run(&Kernels<T>::on_line_2d, options.threads);                                            \
  }                                                                                                \
  Result<void> on_line(const Points3<T>& points, const Lines3<T>& lines,                           \
                       std::span<std::uint8_t> out, const ProximityOptions& options) noexcept {    \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("lines.a", lines.a)                                                                    \
        .in("lines.b", lines.b)                                                                    \
        .codes("out", out)                                                                         \
        .distance("max_distance", options.max_distance)                                            \
        .run(&Kernels<T>::on_line_3d, options.threads);                                            \
  }                                                                                                \
  Result<void> on_segment(const Points2<T>& points, const Segments2<T>& segments,                  \
                          std::span<std::uint8_t> out, const ProximityOptions& options) noexcept { \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("segments.a", segments.a)                                                              \
        .in("segments.b", segments.b)                                                              \
        .codes("out", out)                                                                         \
        .distance("max_distance", options.max_distance)                                            \
        .run(&Kernels<T>::on_segment_2d, options.threads);                                         \
  }                                                                                                \
  Result<void> on_segment(const Points3<T>& points, const Segments3<T>& segments,                  \
                          std::span<std::uint8_t> out, const ProximityOptions& options) noexcept { \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("segments.a", segments.a)                                                              \
        .in("segments.b", segments.b)                                                              \
        .codes("out", out)                                                                         \
        .distance("max_distance", options.max_distance)                                            \
        .run(&Kernels<T>::on_segment_3d, options.threads);                                         \
  }                                                                                                \
  Result<void> within_radius(const Points2<T>& points, const Circles<T>& range,                    \
                             std::span<std::uint8_t> out, const Options& options) noexcept {       \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("range.center", range.center)                                                          \
        .in("range.radius", range.radius)                                                          \
        .codes("out", out)                                                                         \
        .run(&Kernels<T>::point_in_range_2d, options.threads);                                     \
  }                                                                                                \
  Result<void> within_radius(const Points3<T>& points, const Spheres<T>& range,                    \
                             std::span<std::uint8_t> out, const Options& options) noexcept {       \
    return api::Call<T>()                                                                          \
        .in("points", points)                                                                      \
        .in("range.center", range.center)                                                          \
        .in("range.radius", range.radius)                                                          \
        .codes("out", out)                                                                         \
        .run(&Kernels<T>::point_in_range_3d, options.threads);                                     \
  }                                                                                                \
  Result<void> within_radius(const Circles<T>& targets, const Circles<T>& range,                   \
                             std::span<std::uint8_t> out, const Options& options) noexcept {       \
    return api::Call<T>()                                                                          \
        .in("targets.center", targets.center)                                                      \
        .in("targets.radius", targets.radius)                                                      \
        .in("range.center", range.center)                                                          \
        .in("range.radius", range.radius)                                                          \
        .codes("out", out)                                                                         \
        .run(&Kernels<T>::ball_in_range_2d, options.threads);                                      \
  }                                                                                                \
  Result<void> within_radius(const Spheres<T>& targets, const Spheres<T>& range,                   \
                             std::span<std::uint8_t> out, const Options& options) noexcept {       \
    return api::Call<T>()                                                                          \
        .in("targets.center", targets.center)                                                      \
        .in("targets.radius", targets.radius)                                                      \
        .in("range.center", range.center)                                                          \
        .in("range.radius", range.radius)                                                          \
        .codes("out", out)                                                                         \
        .run(&Kernels<T>::ball_in_range_3d, options.threads);                                      \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
