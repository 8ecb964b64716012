// Where lines from a source touch a circle.
// primitives.hpp has the rules that all batch kernels share.
#pragma once

#include <cstdint>
#include <span>

#include "sameside/export.hpp"
#include "sameside/primitives.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"
#include "sameside/up_axis.hpp"

namespace sameside {

/// Where the source is. Also `invalid` for a negative radius.
enum class CircleRelation : std::int8_t { invalid = -128, outside = -1, on = 0, inside = 1 };

struct TangentOptions {
  UpAxis up = UpAxis::y;
  Threads threads{};
};

/// Left and right are as seen from the source, facing the centre.
template <Coordinate T>
struct TangentOutputs2 {
  std::span<CircleRelation> kind{};
  MutablePoints2<T> left{};
  MutablePoints2<T> right{};
};

template <Coordinate T>
struct TangentOutputs3 {
  std::span<CircleRelation> kind{};
  MutablePoints3<T> left{};
  MutablePoints3<T> right{};
};

/// A source on the circle gives itself twice. One inside has no tangent, and gives the circle's
/// nearest point twice; from the very centre, that is the point along the first axis.
SAMESIDE_API Result<void> tangent_points(const Points2<float>& sources,
                                         const Circles<float>& circles,
                                         const TangentOutputs2<float>& out,
                                         const Options& options = {}) noexcept;
SAMESIDE_API Result<void> tangent_points(const Points2<double>& sources,
                                         const Circles<double>& circles,
                                         const TangentOutputs2<double>& out,
                                         const Options& options = {}) noexcept;

/// For upright capsules, each given by its centre and radius: the same in the ground plane, on the
/// horizontal circle through the centre. The source's height makes no difference.
SAMESIDE_API Result<void> tangent_points(const Points3<float>& sources,
                                         const Spheres<float>& capsules,
                                         const TangentOutputs3<float>& out,
                                         const TangentOptions& options = {}) noexcept;
SAMESIDE_API Result<void> tangent_points(const Points3<double>& sources,
                                         const Spheres<double>& capsules,
                                         const TangentOutputs3<double>& out,
                                         const TangentOptions& options = {}) noexcept;

}  // namespace sameside
