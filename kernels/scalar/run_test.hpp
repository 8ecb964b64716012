#pragma once

#include <cstdint>

#include "core/cell_index.hpp"
#include "core/inline.hpp"
#include "core/vec.hpp"

namespace sameside::scalar {

/// What a run of a point's cell adds to the cell's base, and whether the point is on one of its
/// edges.
struct RunTally {
  std::int32_t winding;
  bool touches;
};

RunTally test_run(const double* x, const double* y, const EdgeRun& run, Vec2<double> p);

}  // namespace sameside::scalar
