#include "scalar/run_test.hpp"

namespace sameside::scalar {

EdgeHit edge_hit(const RunsView& view, std::uint32_t edge, Vec2<double> p) {
  return edge_hit({view.x[edge], view.y[edge]}, {view.x[edge + 1], view.y[edge + 1]}, p);
}

RunTally test_run(const RunsView& view, const EdgeRun& run, Vec2<double> p) {
  RunTally tally{0, false};
  for (std::uint32_t i = 0; i < edges_per_run; ++i) {
    if ((run.edges >> i & 1) == 0) continue;
    const std::uint32_t edge = run.first + i;
    const EdgeHit hit = edge_hit(view, edge, p);
    tally.winding += hit.winding;
    tally.touches |= hit.touches;
    if (view.y[edge] > p.y) tally.winding += run.tail_right >> i & 1;
    if (view.y[edge + 1] > p.y) tally.winding -= run.head_right >> i & 1;
  }
  return tally;
}

}  // namespace sameside::scalar
