// The crossing-number kernel: every point against every edge, with points across the lanes.
//
// The quick pass measures the gap g = (p.x - head.x) - (p.y - head.y) * slope from a point to an
// edge's line. Where the edge spans p's height and p is in the rings' box, each term is at most
// the box's width w. The slope takes three roundings and its product two more, the other term one
// and the sum one, so g is within 7 u w of the truth, u being the unit roundoff. Underflow in the
// slope or the product adds less than (height + 1) times the least normal number.
// A point whose gaps all exceed that is on no sloping edge, and the sign of each gap is right.
#include <cstddef>
#include <cstdint>
#include <limits>

#include "base/assert.hpp"
#include "base/block.hpp"
#include "base/numbers.hpp"
#include "base/region_code.hpp"
#include "base/rings_view.hpp"
#include "simd/exact_crossings.hpp"
#include "simd/lanes/lanes.hpp"
#include "simd/position_list.hpp"
#include "simd/prefetch.hpp"
#include "simd/regions.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// How many points go through the edges together. Their tallies are most of this kernel's stack.
constexpr std::size_t max_pass_size = 512;

/// Consecutive edges of one ring, as numbers of type F. A `minus_y` is 0 - y, which is never
/// -0. So the sign bit of p.y + minus_y is set just when the vertex is above p.
template <class F>
struct EdgeBuffer {
  static constexpr std::size_t capacity = 128;
  struct Sloping {
    F head_x, head_minus_y, minus_slope;
  };

  F start_minus_y;
  Sloping sloping[capacity];
  std::size_t sloping_count;
  /// Level edges cross no ray, but a point at their height may be on them.
  F level_minus_y[capacity];
  std::size_t level_count;

  /// Takes the edges that end at the vertices from `first` up to `end`. False if a slope overflows.
  bool fill(const RingsView& rings, Vec2<double> tail, std::size_t first, std::size_t end) {
    start_minus_y = static_cast<F>(0 - tail.y);
    sloping_count = level_count = 0;
    bool finite = true;
    for (std::size_t i = first; i < end; ++i) {
      const Vec2<double> head = rings.vertex(i);
      const auto minus_y = static_cast<F>(0 - head.y);
      if (head.y == tail.y) {
        level_minus_y[level_count++] = minus_y;
      } else {
        const auto minus_slope = static_cast<F>((tail.x - head.x) / (head.y - tail.y));
        finite &= is_finite(minus_slope);
        sloping[sloping_count++] = {static_cast<F>(head.x), minus_y, minus_slope};
      }
      tail = head;
    }
    return finite;
  }
};

/// What the edges so far say of a vector of points.
template <class F>
struct Tally {
  /// Under the non-zero rule, the winding number. Under even-odd, its sign bit is the parity.
  Lanes<F> winding;
  Lanes<F> least_gap;
};

template <bool NonZero, class F, class T>
void tally_edges(const PointBlock<T>& points, const EdgeBuffer<F>& buffer, Tally<F>* tallies) {
  using L = Lanes<F>;
  // Two vectors at once share each edge's loads, and hide the latency of the running results.
  constexpr std::size_t group = block_step / L::size < 2 ? 1 : 2;
  for (std::size_t first = 0; first < points.size; first += group * L::size, tallies += group) {
    prefetch_ahead(points.x + first);
    prefetch_ahead(points.y + first);
    Vec2<L> p[group];
    L over_tail[group];
    Tally<F> tally[group];
    for (std::size_t k = 0; k < group; ++k) {
      p[k] = {L::load(points.x + first + k * L::size), L::load(points.y + first + k * L::size)};
      over_tail[k] = p[k].y + buffer.start_minus_y;
      tally[k] = {tallies[k].winding, tallies[k].least_gap};
    }
#pragma GCC unroll 2
    for (std::size_t i = 0; i < buffer.sloping_count; ++i) {
      const auto& edge = buffer.sloping[i];
      for (std::size_t k = 0; k < group; ++k) {
        const L over_head = p[k].y + edge.head_minus_y;
        const L gap = multiply_add(over_head, L(edge.minus_slope), p[k].x - edge.head_x);
        if constexpr (NonZero) {
          const L rise =
              value_or_zero(over_head < F(0), F(1)) - value_or_zero(over_tail[k] < F(0), F(1));
          tally[k].winding = tally[k].winding + select(gap < F(0), rise, L(F(0)));
        } else {
          // The sign flips if just one end is above p, and p is left of the edge.
          tally[k].winding = tally[k].winding ^ ((over_head ^ over_tail[k]) & gap);
        }
        tally[k].least_gap = min(tally[k].least_gap, abs(gap));
        over_tail[k] = over_head;
      }
    }
    for (std::size_t i = 0; i < buffer.level_count; ++i) {
#pragma GCC unroll 2
      for (std::size_t k = 0; k < group; ++k)
        tally[k].least_gap = min(tally[k].least_gap, abs(p[k].y + buffer.level_minus_y[i]));
    }
#pragma GCC unroll 2
    for (std::size_t k = 0; k < group; ++k) {
      tallies[k].winding = tally[k].winding;
      tallies[k].least_gap = tally[k].least_gap;
    }
  }
}

/// False if lanes of F cannot hold the arithmetic.
template <class F, class T>
bool tally_rings(const PointBlock<T>& points, const RingsView& rings, Tally<F>* tallies) {
  const Vec2<double> extent = rings.box.high - rings.box.low;
  if (!is_finite(static_cast<F>(4 * (extent.x + extent.y)))) return false;
  EdgeBuffer<F> buffer;
  for (std::size_t ring = 0; ring < rings.ring_count; ++ring) {
    const std::size_t start = rings.ring_start(ring);
    const std::size_t end = rings.ring_start(ring + 1);
    for (std::size_t first = start; first < end; first += buffer.capacity) {
      const Vec2<double> tail = rings.vertex((first == start ? end : first) - 1);
      const std::size_t last = end - first < buffer.capacity ? end : first + buffer.capacity;
      if (!buffer.fill(rings, tail, first, last)) return false;
      (rings.non_zero ? tally_edges<true, F, T> : tally_edges<false, F, T>)(points, buffer,
                                                                            tallies);
    }
  }
  return true;
}

/// Writes the codes that are certain, and returns how many points are left in `uncertain`.
template <class F, class T>
std::size_t locate_quickly(const LocateInRings<T>& call, BlockPositions& uncertain) {
  const RingsView& rings = call.shape;
  const PointBlock<T>& points = call.points;
  using L = Lanes<F>;
  using Limits = std::numeric_limits<F>;
  constexpr std::size_t per_step = block_step / L::size;
  constexpr double least_normal = Limits::min();
  constexpr double unit_roundoff = Limits::epsilon() / 2;

  Tally<F> tallies[max_pass_size / L::size];
  const std::size_t steps = (points.size + block_step - 1) / block_step;
  SAMESIDE_ASSERT(steps > 0);
  for (std::size_t i = 0; i < steps * per_step; ++i) tallies[i] = {F(0), static_cast<F>(infinity)};
  const bool tallied = tally_rings(points, rings, tallies);

  const Vec2<double> extent = rings.box.high - rings.box.low;
  const L bound = static_cast<F>(8 * unit_roundoff * extent.x + (extent.y + 1) * least_normal);
  const Vec2<L> low{static_cast<F>(rings.box.low.x), static_cast<F>(rings.box.low.y)};
  const Vec2<L> high{static_cast<F>(rings.box.high.x), static_cast<F>(rings.box.high.y)};
  const bool non_zero = rings.non_zero;
  StepBits uncertain_bits;
  for (std::size_t step = 0; step < steps; ++step) {
    L codes[per_step];
    unsigned step_bits = 0;
    for (std::size_t part = 0; part < per_step; ++part) {
      const std::size_t i = step * block_step + part * L::size;
      const Vec2<L> p{L::load(points.x + i), L::load(points.y + i)};
      const Tally<F>& tally = tallies[step * per_step + part];
      const Mask<F> in_box = (p.x >= low.x) & (p.x <= high.x) & (p.y >= low.y) & (p.y <= high.y);
      const Mask<F> filled =
          non_zero ? abs(tally.winding) > F(0) : ((tally.winding & F(-0.0)) | F(1)) < F(0);
      codes[part] = value_or_zero(in_box & filled, F(region_code::filled));
      step_bits |= bits(tallied ? in_box & (tally.least_gap <= bound) : in_box) << (part * L::size);
    }
    store_codes(codes, call.codes + step * block_step);
    uncertain_bits[step] = static_cast<std::uint16_t>(step_bits);
  }
  return list_steps(uncertain_bits, points.size, uncertain);
}

}  // namespace

template <class T>
void locate_in_rings(const LocateInRings<T>& call) {
  // Float lanes count windings exactly up to here.
  constexpr std::size_t max_float_vertices = std::size_t{1} << 24;
  const bool fits_lanes = call.shape.fits_float && call.shape.vertex_count <= max_float_vertices;
  const PointBlock<T>& points = call.points;
  for (std::size_t first = 0; first < points.size; first += max_pass_size) {
    const std::size_t size = at_most(points.size - first, max_pass_size);
    const LocateInRings<T> pass{
        call.shape, {points.x + first, points.y + first, size}, call.codes + first};
    BlockPositions uncertain;
    locate_exactly(
        pass, uncertain,
        fits_lanes ? locate_quickly<T>(pass, uncertain) : locate_quickly<double>(pass, uncertain));
  }
}
SAMESIDE_COMPILE_KERNEL(locate_in_rings, LocateInRings)

}  // namespace sameside::SAMESIDE_ISA
