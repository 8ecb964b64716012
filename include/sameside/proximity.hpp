// Whether points are within a distance of something. The comparison is exact, and a point at just
// that distance is within it. Outputs are 1 or 0.
// primitives.hpp has the rules that all batch kernels share.
#pragma once

#include <cstdint>
#include <span>

#include "sameside/export.hpp"
#include "sameside/primitives.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

struct ProximityOptions {
  /// 0 means exactly on it. Negative or NaN is an error.
  double max_distance = 0;
  Threads threads{};
};

/// A line or a segment whose a equals its b is that point.
SAMESIDE_API Result<void> on_line(const Points2<float>& points, const Lines2<float>& lines,
                                  std::span<std::uint8_t> out,
                                  const ProximityOptions& options = {}) noexcept;
SAMESIDE_API Result<void> on_line(const Points2<double>& points, const Lines2<double>& lines,
                                  std::span<std::uint8_t> out,
                                  const ProximityOptions& options = {}) noexcept;
SAMESIDE_API Result<void> on_line(const Points3<float>& points, const Lines3<float>& lines,
                                  std::span<std::uint8_t> out,
                                  const ProximityOptions& options = {}) noexcept;
SAMESIDE_API Result<void> on_line(const Points3<double>& points, const Lines3<double>& lines,
                                  std::span<std::uint8_t> out,
                                  const ProximityOptions& options = {}) noexcept;

SAMESIDE_API Result<void> on_segment(const Points2<float>& points, const Segments2<float>& segments,
                                     std::span<std::uint8_t> out,
                                     const ProximityOptions& options = {}) noexcept;
SAMESIDE_API Result<void> on_segment(const Points2<double>& points,
                                     const Segments2<double>& segments, std::span<std::uint8_t> out,
                                     const ProximityOptions& options = {}) noexcept;
SAMESIDE_API Result<void> on_segment(const Points3<float>& points, const Segments3<float>& segments,
                                     std::span<std::uint8_t> out,
                                     const ProximityOptions& options = {}) noexcept;
SAMESIDE_API Result<void> on_segment(const Points3<double>& points,
                                     const Segments3<double>& segments, std::span<std::uint8_t> out,
                                     const ProximityOptions& options = {}) noexcept;

/// Whether each point is in range. A negative, NaN or infinite radius matches nothing.
SAMESIDE_API Result<void> within_radius(const Points2<float>& points, const Circles<float>& range,
                                        std::span<std::uint8_t> out,
                                        const Options& options = {}) noexcept;
SAMESIDE_API Result<void> within_radius(const Points2<double>& points, const Circles<double>& range,
                                        std::span<std::uint8_t> out,
                                        const Options& options = {}) noexcept;
SAMESIDE_API Result<void> within_radius(const Points3<float>& points, const Spheres<float>& range,
                                        std::span<std::uint8_t> out,
                                        const Options& options = {}) noexcept;
SAMESIDE_API Result<void> within_radius(const Points3<double>& points, const Spheres<double>& range,
                                        std::span<std::uint8_t> out,
                                        const Options& options = {}) noexcept;

/// Whether any part of each target is in range.
SAMESIDE_API Result<void> within_radius(const Circles<float>& targets, const Circles<float>& range,
                                        std::span<std::uint8_t> out,
                                        const Options& options = {}) noexcept;
SAMESIDE_API Result<void> within_radius(const Circles<double>& targets,
                                        const Circles<double>& range, std::span<std::uint8_t> out,
                                        const Options& options = {}) noexcept;
SAMESIDE_API Result<void> within_radius(const Spheres<float>& targets, const Spheres<float>& range,
                                        std::span<std::uint8_t> out,
                                        const Options& options = {}) noexcept;
SAMESIDE_API Result<void> within_radius(const Spheres<double>& targets,
                                        const Spheres<double>& range, std::span<std::uint8_t> out,
                                        const Options& options = {}) noexcept;

}  // namespace sameside
