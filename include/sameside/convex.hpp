// Convex rings. A ring is convex when it goes exactly once round its convex hull, which must have
// area. It may be closed or not, wound either way, and have collinear or repeated vertices.
#pragma once

#include <cstdint>
#include <span>

#include "sameside/export.hpp"
#include "sameside/location.hpp"
#include "sameside/points.hpp"
#include "sameside/result.hpp"
#include "sameside/rings.hpp"
#include "sameside/threads.hpp"

namespace sameside {

/// The exact sign of a ring's signed area.
enum class Winding : std::int8_t {
  invalid = -128,
  clockwise = -1,
  none = 0,
  counter_clockwise = 1
};

struct Convexity {
  bool convex = false;
  Winding winding = Winding::none;
};

/// One element a ring. Either may be left out.
struct ConvexityOutputs {
  std::span<std::uint8_t> convex{};
  std::span<Winding> winding{};
};

/// A NaN or infinite vertex is an error that names its index.
SAMESIDE_API Result<Convexity> is_convex(const Points2<float>& ring) noexcept;
SAMESIDE_API Result<Convexity> is_convex(const Points2<double>& ring) noexcept;

/// A batch of rings. One with a NaN or infinite vertex gives 0 and `invalid`.
SAMESIDE_API Result<void> is_convex(const Points2<float>& vertices, Offsets ring_offsets,
                                    const ConvexityOutputs& out,
                                    const Options& options = {}) noexcept;
SAMESIDE_API Result<void> is_convex(const Points2<double>& vertices, Offsets ring_offsets,
                                    const ConvexityOutputs& out,
                                    const Options& options = {}) noexcept;

/// The same-side test against each edge of one convex ring. A ring that lies on one line is
/// boundary only. Any other that is not convex is an error: use `locate` for it.
SAMESIDE_API Result<void> in_convex(const Points2<float>& points, const Points2<float>& ring,
                                    std::span<Location> out, const Options& options = {}) noexcept;
SAMESIDE_API Result<void> in_convex(const Points2<double>& points, const Points2<double>& ring,
                                    std::span<Location> out, const Options& options = {}) noexcept;

}  // namespace sameside
