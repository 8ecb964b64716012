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

/// The exact codes of one vector of finite points. Each is usually in doubt about one edge only, so
/// those edges are set aside, to share one careful test.
class RingResolver {
 public:
  SAMESIDE_INLINE RingResolver(const RingsView& rings, const Points& p) : p_(p) {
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
        test(tail, head);
      }
    }
    settle();
    const Doubles half = winding_ * 0.5;
    const Doubles fills = rings.non_zero ? winding_ : half - formula::round_to_whole(half);
    codes = value_or_zero(abs(fills) > 0.0, double{region_code::filled}) +
            value_or_zero(touches_, double{region_code::on_edge});
  }

  Doubles codes;
  /// A bit for each lane whose code may be wrong.
  unsigned unsure = 0;

 private:
  SAMESIDE_INLINE void test(const Points& tail, const Points& head) {
    const Mask<double> spans = (p_.y >= min(tail.y, head.y)) & (p_.y <= max(tail.y, head.y));
    if (!any(spans)) return;
    const auto side = exact::estimate(polynomial::orientation, tail, head, p_);
    const Mask<double> sure = abs(side.value) > QuickJudge<double>::bound_of(side);
    winding_ = winding_ + (crossing(tail, head, p_, side.value) & as_lanes(sure));
    const Mask<double> doubtful = spans & ~sure;
    if (any(doubtful & waiting_)) [[unlikely]]
      settle();
    tail_ = {select(doubtful, tail.x, tail_.x), select(doubtful, tail.y, tail_.y)};
    head_ = {select(doubtful, head.x, head_.x), select(doubtful, head.y, head_.y)};
    waiting_ = waiting_ | doubtful;
  }

  SAMESIDE_INLINE void settle() {
    const EdgeHits hits = edge_hits(tail_, head_, p_, waiting_);
    winding_ = winding_ + (hits.winding & as_lanes(waiting_));
    touches_ = touches_ | (hits.touches & waiting_);
    unsure |= hits.unsure;
    waiting_ = Mask<double>::none();
  }

  const Points p_;
  Doubles winding_ = 0.0;
  Mask<double> touches_ = Mask<double>::none();
  Points tail_ = p_, head_ = p_;
  Mask<double> waiting_ = Mask<double>::none();
};

template <class T>
void resolve_in_rings(const Block<T>& block, const RingsView& rings, PositionQueue::Storage& queue,
                      std::size_t queued) {
  constexpr std::size_t width = Lanes<double>::size;
  for (std::size_t k = queued; k % width != 0; ++k) queue[k] = queue[k - 1];
  for (std::size_t first = 0; first < queued; first += width) {
    const auto of_queued = [&](const T* from) SAMESIDE_INLINE_LAMBDA {
      return Doubles::collect([&](std::size_t k)
                                  SAMESIDE_INLINE_LAMBDA { return from[queue[first + k]]; });
    };
    const RingResolver resolver(rings, {of_queued(block.in[0]), of_queued(block.in[1])});
    double codes[width];
    resolver.codes.store(codes);
    for (std::size_t k = 0; k < width; ++k) {
      const std::size_t i = queue[first + k];
      block.codes[i] = (resolver.unsure >> k & 1) == 0
                           ? static_cast<std::uint8_t>(codes[k])
                           : scalar::locate_point(rings, {block.in[0][i], block.in[1][i]});
    }
  }
}

}  // namespace sameside::SAMESIDE_ISA
