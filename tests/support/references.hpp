// Asks kernels/reference/ what a query of a shape should give. Nothing here builds a shape or makes
// a public call.
#pragma once

#include "reference/plain_shapes.hpp"
#include "support/region_queries.hpp"
#include "support/shape_queries.hpp"

namespace sameside::test {

reference::PlainPolygon plain_polygon(const Outline& outline, FillRule fill_rule);
reference::PlainShape plain_set(const Layer& layer, FillRule fill_rule);
reference::PlainShape placed_footprint(const Target& target, V2 position, double heading);

Rows reference_answers(const Question& question, const Layer& layer,
                       FillRule fill_rule = FillRule::even_odd);
Rows reference_answers(const Question& question, const Mesh& mesh,
                       const GroundOptions& options = {});

/// The rows that `measure_rings` should give.
Rows reference_measures(const Outline& outline);

/// The expected answers must come on every instruction set, and also from `other` if it is given.
testing::AssertionResult gives_on_every_isa(Batch batch, const Rows& expected,
                                            const Target* other = nullptr);

}  // namespace sameside::test
