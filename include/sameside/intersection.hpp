// Where segments and lines meet.
// primitives.hpp has the rules that all batch kernels share.
#pragma once

#include <cstdint>
#include <span>

#include "sameside/export.hpp"
#include "sameside/primitives.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

enum class SegmentRelation : std::int8_t {
  invalid = -128,
  none = 0,
  crossing = 1,  ///< They share one point, which is an end of neither.
  touching = 2,  ///< They share one point, which is an end of one or both.
  overlap = 3,   ///< They share a piece that has length.
};

enum class LineRelation : std::int8_t {
  invalid = -128,  ///< Also when a line's a equals its b.
  parallel = 0,
  point = 1,
  coincident = 2,
};

/// What the segments share runs from `point` to `end`, which are equal unless they overlap. Then
/// `point` is the end with the lesser x, or with the lesser y if those tie. NaN if nothing is
/// shared.
template <Coordinate T>
struct SegmentOutputs {
  std::span<SegmentRelation> kind{};
  MutablePoints2<T> point{};
  MutablePoints2<T> end{};
};

/// `point` is NaN unless `kind` is `point`.
template <Coordinate T>
struct LineOutputs {
  std::span<LineRelation> kind{};
  MutablePoints2<T> point{};
};

/// 1 if one line holds all four ends, else 0.
SAMESIDE_API Result<void> collinear(const Segments2<float>& first, const Segments2<float>& second,
                                    std::span<std::uint8_t> out,
                                    const Options& options = {}) noexcept;
SAMESIDE_API Result<void> collinear(const Segments2<double>& first, const Segments2<double>& second,
                                    std::span<std::uint8_t> out,
                                    const Options& options = {}) noexcept;

/// 1 if they are collinear and share at least a point, else 0. Segments that only meet end to end
/// count here, though `intersect_segments` calls them `touching`.
SAMESIDE_API Result<void> overlap(const Segments2<float>& first, const Segments2<float>& second,
                                  std::span<std::uint8_t> out,
                                  const Options& options = {}) noexcept;
SAMESIDE_API Result<void> overlap(const Segments2<double>& first, const Segments2<double>& second,
                                  std::span<std::uint8_t> out,
                                  const Options& options = {}) noexcept;

/// A crossing lies in both segments' boxes, and a touch gives the end itself. No bit depends on the
/// order of the ends or of the segments. Asking for `kind` alone is much quicker.
SAMESIDE_API Result<void> intersect_segments(const Segments2<float>& first,
                                             const Segments2<float>& second,
                                             const SegmentOutputs<float>& out,
                                             const Options& options = {}) noexcept;
SAMESIDE_API Result<void> intersect_segments(const Segments2<double>& first,
                                             const Segments2<double>& second,
                                             const SegmentOutputs<double>& out,
                                             const Options& options = {}) noexcept;

SAMESIDE_API Result<void> intersect_lines(const Lines2<float>& first, const Lines2<float>& second,
                                          const LineOutputs<float>& out,
                                          const Options& options = {}) noexcept;
SAMESIDE_API Result<void> intersect_lines(const Lines2<double>& first, const Lines2<double>& second,
                                          const LineOutputs<double>& out,
                                          const Options& options = {}) noexcept;

}  // namespace sameside
