#include "scalar/run_test.hpp"

#include "scalar/edge_hit.hpp"

namespace sameside::scalar {

RunTally test_run(const double* x, const double* y, const EdgeRun& run, Vec2<double> p) {
  RunTally tally{0, false};
  for (std::uint32_t i = 0; i < edges_per_run; ++i) {
    if ((run.edges >> i & 1) == 0) continue;
    const Vec2 tail{x[run.first + i], y[run.first + i]};
    const Vec2 head{x[run.first + i + 1], y[run.first + i + 1]};
    const EdgeHit hit = edge_hit(tail, head, p);
    tally.winding += hit.winding;
    tally.touches |= hit.touches;
    if (tail.y > p.y) tally.winding += run.tail_right >> i & 1;
    if (head.y > p.y) tally.winding -= run.head_right >> i & 1;
  }
  return tally;
}

}  // namespace sameside::scalar
