// Inputs that are the same on every platform: they use no C library function that rounds, and never
// draw two numbers in one expression, whose order compilers choose. The stored hash rests on them.
#pragma once

#include <cstddef>
#include <vector>

#include "support/hard_layers.hpp"
#include "support/kernel_call.hpp"

namespace sameside::test {

/// Lattice, uniform, far from the origin, nearly collinear, extreme and not finite, side by side.
Rows portable_rows(const std::vector<Input>& inputs, std::size_t count, Precision precision,
                   Random& random);

/// Self-crossing rings that overlap, within 4 of the origin. Each is a polygon.
Layer portable_layer(std::size_t rings, Precision precision, Random& random);
/// The first three vertices of each ring, at random heights.
Mesh portable_mesh(const Layer& layer, Random& random);

/// Moves the first input of every third row to an edge of the outline, as nearly as it rounds.
void move_to_edges(Rows& rows, const Outline& outline, Random& random);

}  // namespace sameside::test
