// Query points aimed at the weak spots of a shape.
#pragma once

#include <cstddef>

#include "support/cloud.hpp"
#include "support/hard_shapes.hpp"

namespace sameside::test {

/// Adds the point, and its eight neighbours one ulp away.
void add_with_neighbours(Cloud& cloud, double x, double y);

/// Exactly `count` points, shuffled so that vectors mix them: on and one ulp off vertices and
/// edges, level with vertices, spread over the bounding box, extreme, and not finite.
Cloud hard_points(const Outline& outline, std::size_t count, Precision precision, Random& random);

/// Every multiple of a half in the bounding box of a lattice shape, and one step beyond it.
/// Zeros take both signs.
Cloud half_lattice_points(const Outline& outline, Precision precision);

}  // namespace sameside::test
