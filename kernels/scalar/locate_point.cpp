#include "scalar/locate_point.hpp"

#include "core/numbers.hpp"
#include "core/region_code.hpp"
#include "scalar/edge_hit.hpp"

namespace sameside::scalar {

std::uint8_t locate_point(const RingsView& rings, Vec2<double> p) {
  if (!is_finite(p.x) || !is_finite(p.y)) return 0;
  std::int64_t winding = 0;
  bool touches = false;
  for (std::size_t ring = 0; ring < rings.ring_count; ++ring) {
    const std::size_t start = rings.ring_start(ring);
    const std::size_t end = rings.ring_start(ring + 1);
    if (start == end) continue;
    Vec2<double> tail = rings.vertex(end - 1);
    for (std::size_t i = start; i < end; ++i) {
      const Vec2<double> head = rings.vertex(i);
      const EdgeHit hit = edge_hit(tail, head, p);
      winding += hit.winding;
      touches |= hit.touches;
      tail = head;
    }
  }
  return region_code::from(winding, touches, rings.non_zero);
}

std::uint8_t locate_point(const CellIndex& index, Vec2<double> p) {
  const std::uint32_t cell = index.grid.cell(p);
  if (index.state(cell) != cell_state::marked) return index.state(cell);
  const EdgeRun* run = &index.runs[index.first_run(cell)];
  std::int64_t winding = run->base;
  bool touches = false;
  for (;; run = &index.runs[run->next]) {
    for (std::uint32_t i = 0; i < edges_per_run; ++i) {
      if ((run->edges >> i & 1) == 0) continue;
      const Vec2 tail{index.x[run->first + i], index.y[run->first + i]};
      const Vec2 head{index.x[run->first + i + 1], index.y[run->first + i + 1]};
      const EdgeHit hit = edge_hit(tail, head, p);
      winding += hit.winding;
      touches |= hit.touches;
      if (tail.y > p.y) winding += run->tail_right >> i & 1;
      if (head.y > p.y) winding -= run->head_right >> i & 1;
    }
    if (run->next == 0) return region_code::from(winding, touches, index.non_zero);
  }
}

}  // namespace sameside::scalar
