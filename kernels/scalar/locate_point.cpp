#include "scalar/locate_point.hpp"

#include "core/numbers.hpp"
#include "core/region_code.hpp"
#include "scalar/edge_hit.hpp"
#include "scalar/run_test.hpp"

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
  const std::uint32_t tile = index.grid.tile(p);
  if (!index.tiles.is_marked(tile)) return index.tiles.entries[tile];
  const std::uint32_t cell = index.first_cell(tile) + index.grid.cell_in_tile(p);
  if (!index.cells.is_marked(cell)) return index.cells.entries[cell];
  const RunsView& edges = index.edges;
  const EdgeRun* run = &edges.runs[index.cells.rank(cell)];
  std::int64_t winding = run->base;
  bool touches = false;
  for (;; run = &edges.runs[run->link]) {
    const RunTally tally = test_run(edges, *run, p);
    winding += tally.winding;
    touches |= tally.touches;
    if (run->link == 0) return region_code::from(winding, touches, edges.non_zero);
  }
}

std::uint8_t locate_point(const SetView& set, std::uint32_t polygon, Vec2<double> p) {
  const std::uint32_t first_ring = set.first_rings[polygon];
  const std::size_t first_vertex = set.rings.ring_start(first_ring);
  RingsView own = set.rings;
  own.x += first_vertex * sizeof(double);
  own.y += first_vertex * sizeof(double);
  own.offsets += first_ring * sizeof(std::uint32_t);
  own.ring_count = set.first_rings[polygon + 1] - first_ring;
  return locate_point(own, p);
}

std::uint8_t locate_point(const DiscView& disc, Vec2<double> p) {
  if (!is_finite(p.x) || !is_finite(p.y)) return 0;
  const int beyond = exact::sign(polynomial::beyond_point, disc.center, disc.radius, p);
  return region_code::from(beyond < 0 || (beyond == 0 && p.x < disc.center.x) ? 1 : 0, beyond == 0,
                           false);
}

}  // namespace sameside::scalar
