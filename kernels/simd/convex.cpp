// The same-side test for a convex ring: the least, over its edges, of an affine function of p.
//
// With p taken from the low corner of a box w by h, each of the function's four products is at
// most w h and takes three roundings, and its three sums are at most 2, 3 and 3 times w h. So it is
// within 20 u w h of the truth, u being the unit roundoff, plus a few underflows.
#include <cstddef>
#include <limits>

#include "base/block.hpp"
#include "base/region_code.hpp"
#include "base/rings_view.hpp"
#include "math/formulas/points.hpp"
#include "simd/exact_crossings.hpp"
#include "simd/position_list.hpp"
#include "simd/prefetch.hpp"
#include "simd/regions.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

constexpr std::size_t max_half_planes = 128;

/// The function `per_x * x + per_y * y + at_corner`, which is positive on the inner side of an
/// edge.
template <class F>
struct HalfPlane {
  F per_x, per_y, at_corner;
};

template <class F>
std::size_t list_half_planes(const ConvexRing& convex, HalfPlane<F>* planes) {
  const RingsView& ring = convex.ring;
  std::size_t count = 0;
  Vec2<double> head = ring.vertex(ring.vertex_count - 1);
  for (std::size_t i = 0; i < ring.vertex_count; ++i) {
    const Vec2<double> tail = head;
    head = ring.vertex(i);
    if (formula::equal(tail, head)) continue;
    const Vec2<double> edge = (head - tail) * static_cast<double>(convex.winding);
    planes[count++] = {static_cast<F>(-edge.y), static_cast<F>(edge.x),
                       static_cast<F>(cross(tail - ring.box.low, edge))};
  }
  return count;
}

/// Writes the codes that are certain, and returns how many points are left in `uncertain`.
template <class F, class T>
std::size_t test_half_planes(const LocateInConvex<T>& call, BlockPositions& uncertain) {
  using L = Lanes<F>;
  constexpr std::size_t per_step = block_step / L::size;
  constexpr double unit_roundoff = std::numeric_limits<F>::epsilon() / 2;
  constexpr double least_normal = std::numeric_limits<F>::min();
  const ConvexRing& convex = call.shape;
  const PointBlock<T> points = call.points;
  std::uint8_t* const codes = call.codes;
  const Box box = convex.ring.box;
  const Vec2<L> low{static_cast<F>(box.low.x), static_cast<F>(box.low.y)};
  const Vec2<L> high{static_cast<F>(box.high.x), static_cast<F>(box.high.y)};
  const L bound = static_cast<F>(
      24 * unit_roundoff * ((box.high.x - box.low.x) * (box.high.y - box.low.y)) + least_normal);
  HalfPlane<F> planes[max_half_planes];
  const std::size_t count = list_half_planes(convex, planes);

  StepBits uncertain_bits;
  for (std::size_t first = 0; first < points.size; first += block_step) {
    prefetch_ahead(points.x + first);
    prefetch_ahead(points.y + first);
    Vec2<L> from_corner[per_step];
    L least[per_step];
    for (std::size_t k = 0; k < per_step; ++k) {
      const Vec2<L> p{L::load(points.x + first + k * L::size),
                      L::load(points.y + first + k * L::size)};
      // A point outside the box, or with a NaN, starts at minus infinity and so stays outside.
      const Mask<F> in_box = formula::all_at_most(low, p) & formula::all_at_most(p, high);
      from_corner[k] = {(p.x - low.x) & as_lanes(in_box), (p.y - low.y) & as_lanes(in_box)};
      least[k] = value_or_zero(~in_box, F(-0.0)) | static_cast<F>(infinity);
    }
    for (std::size_t i = 0; i < count; ++i) {
      for (std::size_t k = 0; k < per_step; ++k) {
        const L by_y = multiply_add(from_corner[k].y, L(planes[i].per_y), L(planes[i].at_corner));
        least[k] = min(least[k], multiply_add(from_corner[k].x, L(planes[i].per_x), by_y));
      }
    }
    unsigned step_bits = 0;
    for (std::size_t k = 0; k < per_step; ++k) {
      step_bits |= bits(abs(least[k]) <= bound) << (k * L::size);
      least[k] = value_or_zero(least[k] > F(0), F(region_code::filled));
    }
    store_codes(least, codes + first);
    uncertain_bits[first / block_step] = static_cast<std::uint16_t>(step_bits);
  }
  return list_steps(uncertain_bits, points.size, uncertain);
}

}  // namespace

template <class T>
void locate_in_convex(const LocateInConvex<T>& call) {
  const RingsView& ring = call.shape.ring;
  const LocateInRings<T> as_rings{ring, call.points, call.codes};
  const V2 extent = ring.box.high - ring.box.low;
  const bool could_overflow = !is_finite(static_cast<T>(4 * (extent.x + 1) * (extent.y + 1)));
  if (call.shape.winding == 0 || ring.vertex_count > max_half_planes || could_overflow)
    return locate_in_rings(as_rings);
  BlockPositions uncertain;
  locate_exactly(as_rings, uncertain, test_half_planes<T>(call, uncertain));
}
SAMESIDE_COMPILE_KERNEL(locate_in_convex, LocateInConvex)

}  // namespace sameside::SAMESIDE_ISA
