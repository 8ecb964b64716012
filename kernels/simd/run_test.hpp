// scalar/run_test.cpp with a run's edges across the lanes.
#pragma once

#include <cstdint>

#include "core/cell_index.hpp"
#include "scalar/run_test.hpp"
#include "simd/edge_hit.hpp"

namespace sameside::SAMESIDE_ISA {

/// Bit i of each stands for edge i of a run.
struct RunHits {
  unsigned tail_above = 0;
  unsigned head_above = 0;
  unsigned crosses = 0;
  unsigned touches = 0;
  unsigned sure = 0;

  [[nodiscard]] SAMESIDE_INLINE std::int32_t winding(const EdgeRun& run) const {
    const unsigned crossed = crosses & run.edges;
    return count_bits((crossed & head_above) << edges_per_run | (run.tail_right & tail_above)) -
           count_bits((crossed & tail_above) << edges_per_run | (run.head_right & head_above));
  }
};

/// Skipping the empty end of a run pays only where the CPU can guess it.
enum class RunLength { any, often_short };

/// Calls `test(tail, head, shift)` on as many of a run's edges at a time as the lanes hold.
template <RunLength Length, class Test>
SAMESIDE_INLINE void for_each_part(const double* x, const double* y, const EdgeRun& run,
                                   Test test) {
  x += run.first;
  y += run.first;
#pragma GCC unroll 4
  for (unsigned i = 0; i < edges_per_run; i += Doubles::size) {
    if (Length == RunLength::often_short && i > 0 && (run.edges >> i) == 0) break;
    test(Points{Doubles::load(x + i), Doubles::load(y + i)},
         Points{Doubles::load(x + i + 1), Doubles::load(y + i + 1)}, i);
  }
}

template <RunLength Length>
SAMESIDE_INLINE RunHits quick_hits(const double* x, const double* y, const EdgeRun& run,
                                   const Points& p) {
  RunHits hits;
  unsigned left = 0;
  for_each_part<Length>(
      x, y, run,
      [&](const Points& tail, const Points& head, unsigned shift) SAMESIDE_INLINE_LAMBDA {
        QuickJudge<double> judge;
        left |= bits(judge.sign(polynomial::orientation, tail, head, p).positive) << shift;
        hits.sure |= bits(judge.sure) << shift;
        hits.head_above |= bits(head.y > p.y) << shift;
        if (shift == 0) hits.tail_above = bits(tail.y > p.y);
      });
  hits.tail_above |= hits.head_above << 1;
  hits.crosses = (hits.tail_above ^ hits.head_above) & (hits.tail_above ^ left);
  return hits;
}

[[gnu::noinline]] inline scalar::RunTally test_run_carefully(const double* x, const double* y,
                                                             const EdgeRun& run, Vec2<double> p) {
  RunHits hits;
  for_each_part<RunLength::often_short>(
      x, y, run, [&](const Points& tail, const Points& head, unsigned shift) {
        CarefulJudge judge;
        const EdgeHits part = edge_hits(judge, tail, head, {p.x, p.y});
        hits.tail_above |= bits(part.tail_above) << shift;
        hits.head_above |= bits(part.head_above) << shift;
        hits.crosses |= bits(part.crosses) << shift;
        hits.touches |= bits(part.touches) << shift;
        hits.sure |= bits(judge.sure) << shift;
      });
  if ((run.edges & ~hits.sure) != 0) return scalar::test_run(x, y, run, p);
  return {hits.winding(run), (hits.touches & run.edges) != 0};
}

}  // namespace sameside::SAMESIDE_ISA
