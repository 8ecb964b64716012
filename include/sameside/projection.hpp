// The nearest point of a line or a segment.
// primitives.hpp has the rules that all batch kernels share.
#pragma once

#include "sameside/export.hpp"
#include "sameside/primitives.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

/// The nearest point is `a + t * (b - a)`, at `distance` from the given one.
template <Coordinate T>
struct ProjectionOutputs2 {
  MutablePoints2<T> point{};
  MutableValues<T> t{};
  MutableValues<T> distance{};
};

template <Coordinate T>
struct ProjectionOutputs3 {
  MutablePoints3<T> point{};
  MutableValues<T> t{};
  MutableValues<T> distance{};
};

/// A point exactly on the line gives itself and distance 0. When a equals b, the answer is a and t
/// = 0.
SAMESIDE_API Result<void> project_on_line(const Points2<float>& points, const Lines2<float>& lines,
                                          const ProjectionOutputs2<float>& out,
                                          const Options& options = {}) noexcept;
SAMESIDE_API Result<void> project_on_line(const Points2<double>& points,
                                          const Lines2<double>& lines,
                                          const ProjectionOutputs2<double>& out,
                                          const Options& options = {}) noexcept;
SAMESIDE_API Result<void> project_on_line(const Points3<float>& points, const Lines3<float>& lines,
                                          const ProjectionOutputs3<float>& out,
                                          const Options& options = {}) noexcept;
SAMESIDE_API Result<void> project_on_line(const Points3<double>& points,
                                          const Lines3<double>& lines,
                                          const ProjectionOutputs3<double>& out,
                                          const Options& options = {}) noexcept;

/// The same with t from 0 to 1. The point lies in the segment's box, and is exactly a or b when
/// that end is the nearest.
SAMESIDE_API Result<void> closest_on_segment(const Points2<float>& points,
                                             const Segments2<float>& segments,
                                             const ProjectionOutputs2<float>& out,
                                             const Options& options = {}) noexcept;
SAMESIDE_API Result<void> closest_on_segment(const Points2<double>& points,
                                             const Segments2<double>& segments,
                                             const ProjectionOutputs2<double>& out,
                                             const Options& options = {}) noexcept;
SAMESIDE_API Result<void> closest_on_segment(const Points3<float>& points,
                                             const Segments3<float>& segments,
                                             const ProjectionOutputs3<float>& out,
                                             const Options& options = {}) noexcept;
SAMESIDE_API Result<void> closest_on_segment(const Points3<double>& points,
                                             const Segments3<double>& segments,
                                             const ProjectionOutputs3<double>& out,
                                             const Options& options = {}) noexcept;

}  // namespace sameside
