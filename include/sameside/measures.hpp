// Boxes and areas. These calls allocate nothing, and give the same bits on every CPU.
#pragma once

#include <array>
#include <cstddef>

#include "sameside/export.hpp"
#include "sameside/points.hpp"
#include "sameside/result.hpp"
#include "sameside/rings.hpp"
#include "sameside/threads.hpp"

namespace sameside {

/// Indexed by axis. With no point in it, `low` is +infinity and `high` is -infinity.
template <Coordinate T, std::size_t Axes>
struct Bounds {
  std::array<T, Axes> low{};
  std::array<T, Axes> high{};
};
template <Coordinate T>
using Bounds2 = Bounds<T, 2>;
template <Coordinate T>
using Bounds3 = Bounds<T, 3>;

/// One element a ring. Either may be left out.
template <Coordinate T>
struct BoundsOutputs2 {
  MutablePoints2<T> low{};
  MutablePoints2<T> high{};
};

/// The box of the points, exactly. A point with a NaN or infinite coordinate is ignored.
SAMESIDE_API Result<Bounds2<float>> bounds(const Points2<float>& points,
                                           const Options& options = {}) noexcept;
SAMESIDE_API Result<Bounds2<double>> bounds(const Points2<double>& points,
                                            const Options& options = {}) noexcept;
SAMESIDE_API Result<Bounds3<float>> bounds(const Points3<float>& points,
                                           const Options& options = {}) noexcept;
SAMESIDE_API Result<Bounds3<double>> bounds(const Points3<double>& points,
                                            const Options& options = {}) noexcept;

/// The same for each ring of a batch.
SAMESIDE_API Result<void> bounds(const Points2<float>& vertices, Offsets ring_offsets,
                                 const BoundsOutputs2<float>& out,
                                 const Options& options = {}) noexcept;
SAMESIDE_API Result<void> bounds(const Points2<double>& vertices, Offsets ring_offsets,
                                 const BoundsOutputs2<double>& out,
                                 const Options& options = {}) noexcept;

/// Positive for a counter-clockwise ring, closed or not. The sign is exact unless the area
/// underflows. A NaN or infinite vertex is an error that names its index.
SAMESIDE_API Result<float> signed_area(const Points2<float>& ring) noexcept;
SAMESIDE_API Result<double> signed_area(const Points2<double>& ring) noexcept;

/// A batch of rings. One with a NaN or infinite vertex gives NaN.
SAMESIDE_API Result<void> signed_area(const Points2<float>& vertices, Offsets ring_offsets,
                                      const MutableValues<float>& out,
                                      const Options& options = {}) noexcept;
SAMESIDE_API Result<void> signed_area(const Points2<double>& vertices, Offsets ring_offsets,
                                      const MutableValues<double>& out,
                                      const Options& options = {}) noexcept;

}  // namespace sameside
