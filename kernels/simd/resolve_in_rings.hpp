// The careful pass over bare rings, for the points that a quick pass could not certify.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/region_code.hpp"
#include "core/rings_view.hpp"
#include "scalar/locate_point.hpp"
#include "simd/edge_hit.hpp"
#include "simd/position_queue.hpp"

namespace sameside::SAMESIDE_ISA {

/// The exact codes of one vector of finite points, but for the lanes that `judge` is left unsure
/// of.
inline Lanes<double> locate_carefully(CarefulJudge& judge, const RingsView& rings,
                                      const Points& p) {
  Lanes<double> winding = 0.0;
  Mask<double> odd = Mask<double>::none();
  Mask<double> touches = Mask<double>::none();
  for (std::size_t ring = 0; ring < rings.ring_count; ++ring) {
    const std::size_t start = rings.ring_start(ring);
    const std::size_t end = rings.ring_start(ring + 1);
    if (start == end) continue;
    const Vec2<double> last = rings.vertex(end - 1);
    Points head{last.x, last.y};
    for (std::size_t i = start; i < end; ++i) {
      const Points tail = head;
      const Vec2<double> vertex = rings.vertex(i);
      head = {vertex.x, vertex.y};
      if (!any((p.y >= min(tail.y, head.y)) & (p.y <= max(tail.y, head.y)))) continue;
      const EdgeHits hits = edge_hits(judge, tail, head, p);
      winding = winding + value_or_zero(hits.crosses & hits.head_above, 1.0) -
                value_or_zero(hits.crosses & hits.tail_above, 1.0);
      odd = odd ^ hits.crosses;
      touches = touches | hits.touches;
    }
  }
  return value_or_zero(rings.non_zero ? abs(winding) > 0.0 : odd, double{region_code::filled}) +
         value_or_zero(touches, double{region_code::on_edge});
}

template <class T>
void resolve_in_rings(const Block<T>& block, const RingsView& rings,
                      const PositionQueue::Storage& queue, std::size_t queued) {
  constexpr std::size_t width = Lanes<double>::size;
  for (std::size_t first = 0; first < queued; first += width) {
    const std::size_t count = queued - first < width ? queued - first : width;
    double x[width];
    double y[width];
    for (std::size_t k = 0; k < width; ++k) {
      const std::size_t i = queue[first + (k < count ? k : 0)];
      x[k] = block.in[0][i];
      y[k] = block.in[1][i];
    }
    CarefulJudge judge;
    double codes[width];
    locate_carefully(judge, rings, {Lanes<double>::load(x), Lanes<double>::load(y)}).store(codes);
    const unsigned sure = bits(judge.sure);
    for (std::size_t k = 0; k < count; ++k) {
      block.codes[queue[first + k]] = (sure >> k & 1) != 0
                                          ? static_cast<std::uint8_t>(codes[k])
                                          : scalar::locate_point(rings, {x[k], y[k]});
    }
  }
}

}  // namespace sameside::SAMESIDE_ISA
