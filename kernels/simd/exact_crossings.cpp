#include "simd/exact_crossings.hpp"

#include <cstddef>
#include <cstdint>

#include "base/region_code.hpp"
#include "math/crossing.hpp"
#include "simd/crossing.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

V2 lane_of(const Points& points, unsigned lane) {
  double x[Doubles::size], y[Doubles::size];
  points.x.store(x);
  points.y.store(y);
  return {x[lane], y[lane]};
}

/// Answers the uncertain lanes one at a time.
[[gnu::noinline]] Crossings with_exact_lanes(Crossings found, Points tail, Points head, Points p) {
  double windings[Doubles::size];
  found.winding.store(windings);
  unsigned touches = bits(found.touches) & ~found.uncertain;
  for (unsigned rest = found.uncertain; rest != 0; rest &= rest - 1) {
    const unsigned lane = __builtin_ctz(rest);
    const math::Crossing exact =
        math::crossing(lane_of(tail, lane), lane_of(head, lane), lane_of(p, lane));
    windings[lane] = exact.winding;
    touches |= (exact.touches ? 1U : 0U) << lane;
  }
  return {Doubles::load(windings), {native::from_bits(touches)}, 0};
}

/// Counts the crossings of one vector of finite points, edge by edge. A point is usually close to
/// just one edge. So each lane holds its close edge back, and all lanes share one careful test.
class CrossingCounter {
 public:
  SAMESIDE_INLINE explicit CrossingCounter(const Points& p) : p_(p) {}

  SAMESIDE_INLINE Doubles codes_in(const RingsView& rings) {
    for (std::size_t ring = 0; ring < rings.ring_count; ++ring) {
      const std::size_t start = rings.ring_start(ring);
      const std::size_t end = rings.ring_start(ring + 1);
      if (start == end) continue;
      Points head = broadcast(rings.vertex(end - 1));
      for (std::size_t i = start; i < end; ++i) {
        const Points tail = head;
        head = broadcast(rings.vertex(i));
        add_edge(tail, head);
      }
    }
    settle_close_edges();
    const Doubles half = winding_ * 0.5;
    const Doubles fills = rings.non_zero ? winding_ : half - formula::round_to_whole(half);
    return value_or_zero(abs(fills) > 0.0, double{region_code::filled}) +
           value_or_zero(touches_, double{region_code::on_edge});
  }

 private:
  SAMESIDE_INLINE void add_edge(const Points& tail, const Points& head) {
    const Mask<double> spans = (p_.y >= min(tail.y, head.y)) & (p_.y <= max(tail.y, head.y));
    if (!any(spans)) return;
    const auto side = exact::estimate(polynomial::orientation, tail, head, p_);
    const Mask<double> certain = abs(side.value) > FastFilter<double>::bound_of(side);
    winding_ = winding_ + (winding_of(tail, head, p_, side.value) & as_lanes(certain));
    const Mask<double> uncertain = spans & ~certain;
    if (any(uncertain & waiting_)) [[unlikely]]
      settle_close_edges();
    tail_ = {select(uncertain, tail.x, tail_.x), select(uncertain, tail.y, tail_.y)};
    head_ = {select(uncertain, head.x, head_.x), select(uncertain, head.y, head_.y)};
    waiting_ = waiting_ | uncertain;
  }

  SAMESIDE_INLINE void settle_close_edges() {
    Crossings found = near_miss_crossings(tail_, head_, p_, waiting_);
    if (found.uncertain != 0) [[unlikely]]
      found = with_exact_lanes(found, tail_, head_, p_);
    winding_ = winding_ + (found.winding & as_lanes(waiting_));
    touches_ = touches_ | (found.touches & waiting_);
    waiting_ = Mask<double>::none();
  }

  const Points p_;
  Doubles winding_ = 0.0;
  Mask<double> touches_ = Mask<double>::none();
  /// The edge that each lane of `waiting_` holds back.
  Points tail_ = p_, head_ = p_;
  Mask<double> waiting_ = Mask<double>::none();
};

}  // namespace

template <class T>
void locate_exactly(const LocateInRings<T>& call, BlockPositions& listed, std::size_t count) {
  constexpr std::size_t width = Doubles::size;
  for (std::size_t k = count; k % width != 0; ++k) listed[k] = listed[k - 1];
  for (std::size_t first = 0; first < count; first += width) {
    const auto collect = [&](const T* from) SAMESIDE_INLINE_LAMBDA {
      return Doubles::collect([&](std::size_t k)
                                  SAMESIDE_INLINE_LAMBDA { return from[listed[first + k]]; });
    };
    double codes[width];
    CrossingCounter({collect(call.points.x), collect(call.points.y)})
        .codes_in(call.shape)
        .store(codes);
    for (std::size_t k = 0; k < width; ++k)
      call.codes[listed[first + k]] = static_cast<std::uint8_t>(codes[k]);
  }
}

template void locate_exactly(const LocateInRings<float>&, BlockPositions&, std::size_t);
template void locate_exactly(const LocateInRings<double>&, BlockPositions&, std::size_t);

}  // namespace sameside::SAMESIDE_ISA
