// Rings on the edge of being convex, and the ring kernels' answers for them.
#pragma once

#include <cstddef>

#include "sameside/convex.hpp"
#include "support/hard_shapes.hpp"
#include "support/kernel_call.hpp"

namespace sameside::test {

/// Of 0 to a few hundred vertices: convex, dented, spiked, flat, wound twice, with repeated and
/// collinear vertices, at every scale. A few have a vertex that is not finite.
Outline hard_rings(std::size_t count, Precision precision, Random& random);

Outline ring_of(const Outline& outline, std::size_t ring);
/// One tuple a vertex.
Row vertices_of(const Outline& outline);

/// The outputs in a row of `measure_rings`.
namespace ring_output {
inline constexpr std::size_t convex = 0, winding = 1, area = 2, low = 3, high = 4;
}

/// `is_convex`, `signed_area` and `bounds` for a batch of rings, one row a ring.
Rows measure_rings(const Rings& rings, Threads threads = {});

Result<std::vector<Location>> locate_in_convex(const Cloud& points, const Cloud& ring,
                                               Threads threads = {});

}  // namespace sameside::test
