#pragma once

#include <cstdint>

#include "core/edge_run.hpp"
#include "core/vec.hpp"
#include "scalar/edge_hit.hpp"

namespace sameside::scalar {

/// What a run of a point's cell adds to the cell's base, and whether the point is on one of its
/// edges.
struct RunTally {
  std::int32_t winding;
  bool touches;
};

/// `edge_hit`, out of line for the code of every instruction set.
EdgeHit edge_hit(const RunsView& view, std::uint32_t edge, Vec2<double> p);

RunTally test_run(const RunsView& view, const EdgeRun& run, Vec2<double> p);

}  // namespace sameside::scalar
