// Each loop here does one short step for every pair, so that many pairs are under way at once. The
// quick pass has a run's edges across the lanes, and the later ones have pairs across the lanes.
#include "simd/run_crossings.hpp"

#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "base/assert.hpp"
#include "base/region_code.hpp"
#include "math/crossing.hpp"
#include "simd/crossing.hpp"
#include "simd/lanes/integers.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// Compares p with the four edges of a run, and writes four bytes in which bit i stands for edge i:
/// p is right of the edge; the tail is above p; the head is above p; and p's side is certain.
/// `vertices(i)` loads the run's vertices from i on.
template <class Vertices>
SAMESIDE_INLINE void compare_with_run(Vertices vertices, Points p, volatile std::uint8_t* flags) {
  // Adding zero turns -0 into 0, after which a difference is negative only if p is lower.
  p.y = p.y + 0.0;
  unsigned right = 0, tail_above = 0, head_above = 0, certain = 0;
#pragma GCC unroll 4
  for (unsigned i = 0; i < edges_per_run; i += Doubles::size) {
    const Points tail = vertices(i), head = vertices(i + 1);
    const auto side = exact::estimate(polynomial::orientation_from, tail, head, p);
    right |= sign_bits(side.value) << i;
    tail_above |= sign_bits(p.y - tail.y) << i;
    head_above |= sign_bits(p.y - head.y) << i;
    certain |= bits(abs(side.value) > FastFilter<double>::bound_of(side)) << i;
  }
  // Volatile keeps these as four byte stores. Merging them into one takes three times the work.
  flags[0] = static_cast<std::uint8_t>(right);
  flags[1] = static_cast<std::uint8_t>(tail_above);
  flags[2] = static_cast<std::uint8_t>(head_above);
  flags[3] = static_cast<std::uint8_t>(certain);
}

/// From the `flags` of `compare_with_run` and each run's `bits`, finds what the run adds to the
/// winding number. It leaves out the edges whose side is uncertain, and sets their bits in
/// `uncertain`.
SAMESIDE_INLINE Words winding_of_certain_edges(Words flags, Words masks, Words& uncertain) {
  static_assert(EdgeRun::edges_at == 0 && EdgeRun::tail_right_at == 8 &&
                EdgeRun::head_right_at == 16);
  const Words edges = masks & Words(0xf);
  const Words right = flags;
  const Words tail_above = flags >> 8;
  const Words head_above = flags >> 16;
  const Words certain = flags >> 24;
  uncertain = edges & ~certain;
  // The edge has one end above p, and goes up with p on its left or down with p on its right.
  const Words crosses = (tail_above ^ head_above) & (head_above ^ right) & edges & certain;
  // The cell's base counts an end that is right of the cell, in its row, as below every point of
  // the cell. These correct that for the tails (byte 1) and the heads (byte 2) that are above p.
  const Words ends_above = masks & flags & Words(0x0f0f00);
  Words terms = (crosses & head_above) | ends_above | (crosses & tail_above) << 24;
  // Counts the bits of each byte. Then it adds the first two bytes and subtracts the last two.
  terms = terms - (terms >> 1 & Words(0x05050505));
  terms = (terms & Words(0x03030303)) + (terms >> 2 & Words(0x03030303));
  terms = terms + (terms >> 8);
  return (terms & Words(0xff)) - (terms >> 16 & Words(0xff));
}

template <class T>
class RunCrossingCounter {
 public:
  SAMESIDE_INLINE RunCrossingCounter(const RunsView& view, const StridedPointBlock<T>& points,
                                     PointRunPairs& pairs)
      : view_(view),
        x_(points.x),
        y_(points.y),
        stride_(points.stride),
        pairs_(pairs),
        count_(pairs.count) {}

  SAMESIDE_INLINE void count() {
    read_runs();
    compare_quickly();
    for (std::size_t left = add_certain_edges() ? list_uncertain() : 0; left > 0;
         left = keep_uncertain(left))
      settle_one_edge_each(left);
  }

 private:
  SAMESIDE_INLINE void read_runs() {
    const RunsView view = view_;
    const std::size_t count = count_;
    PointRunPairs& pairs = pairs_;
#pragma GCC unroll 4
    for (std::size_t k = 0; k < count; ++k) {
      const EdgeRun run = view.runs[pairs.runs[k]];
      firsts_[k] = run.first;
      pairs.polygons[k] = run.polygon;
      pairs.bits[k] = run.bits;
      if (!view.is_large) continue;
      // This is the middle of the run's five vertices.
      __builtin_prefetch(view.x + run.first + 2);
      __builtin_prefetch(view.y + run.first + 2);
    }
    // The rest of the last step is filled with runs that have no edges.
    for (std::uint32_t* list : {pairs.polygons, pairs.bits, flags_})
      __builtin_memset(list + count, 0, block_step * sizeof(*list));
  }

  SAMESIDE_INLINE void compare_quickly() {
    const RunsView view = view_;
    const T* x = x_;
    const T* y = y_;
    const std::size_t stride = stride_;
    const std::uint32_t* points = pairs_.points;
    const std::size_t count = count_;
    const auto flags_at = [this](std::size_t k) SAMESIDE_INLINE_LAMBDA {
      return reinterpret_cast<std::uint8_t*>(flags_ + k);
    };
#if defined(SAMESIDE_HAS_HALVES)
    // Pair k goes with pair `half + k`. If the count is odd, the last goes with pair 0 again.
    const std::size_t half = (count + 1) / 2;
    firsts_[count] = firsts_[0];
    pairs_.points[count] = points[0];
    for (std::size_t k = 0; k < half; ++k) {
      const std::size_t low = firsts_[k], high = firsts_[half + k];
      const std::size_t at_low = points[k] * stride, at_high = points[half + k] * stride;
      const auto vertices = [&](unsigned i) SAMESIDE_INLINE_LAMBDA -> Points {
        return {native::load_halves(view.x + low + i, view.x + high + i),
                native::load_halves(view.y + low + i, view.y + high + i)};
      };
      compare_with_run(vertices,
                       {native::broadcast_halves(x[at_low], x[at_high]),
                        native::broadcast_halves(y[at_low], y[at_high])},
                       flags_at(k));
    }
    // The second pairs' flags are the upper four bits of each byte.
    for (std::size_t k = 0; k < half; k += Words::size)
      (Words::load_unaligned(flags_ + k) >> int{edges_per_run}).store_unaligned(flags_ + half + k);
#else
#pragma GCC unroll 2
    for (std::size_t k = 0; k < count; ++k) {
      const std::size_t first = firsts_[k], at = points[k] * stride;
      const auto vertices = [&](unsigned i) SAMESIDE_INLINE_LAMBDA {
        return load_points(view.x + first + i, view.y + first + i);
      };
      compare_with_run(vertices, broadcast({x[at], y[at]}), flags_at(k));
    }
#endif
  }

  /// Returns whether any edge is left uncertain.
  SAMESIDE_INLINE bool add_certain_edges() {
    auto* windings = reinterpret_cast<std::uint32_t*>(pairs_.windings);
    const std::size_t count = whole_steps(count_);
    Words any_uncertain(0);
    for (std::size_t k = 0; k < count; k += Words::size) {
      const Words masks = Words::load_unaligned(pairs_.bits + k);
      const Words bases = as_words(as_ints(masks) >> int{EdgeRun::base_at});
      Words uncertain;
      const Words added =
          bases + winding_of_certain_edges(Words::load_unaligned(flags_ + k), masks, uncertain);
      (Words::load_unaligned(windings + k) + added).store_unaligned(windings + k);
      uncertain.store_unaligned(flags_ + k);
      any_uncertain = any_uncertain | uncertain;
    }
    return any_bit(any_uncertain);
  }

  SAMESIDE_INLINE std::size_t list_uncertain() {
    for (std::size_t k = 0; k < count_; ++k) uncertain_[k] = static_cast<std::uint16_t>(k);
    return keep_uncertain(count_);
  }

  SAMESIDE_INLINE std::size_t keep_uncertain(std::size_t count) {
    std::size_t kept = 0;
    for (std::size_t j = 0; j < count; ++j) {
      const std::uint16_t k = uncertain_[j];
      uncertain_[kept] = k;
      kept += flags_[k] != 0 ? 1 : 0;
    }
    return kept;
  }

  /// Settles the first uncertain edge of each listed pair, with one pair a lane.
  SAMESIDE_INLINE void settle_one_edge_each(std::size_t count) {
    constexpr std::size_t width = Doubles::size;
    for (std::size_t j = count; j % width != 0; ++j) uncertain_[j] = uncertain_[j - 1];
    for (std::size_t first = 0; first < count; first += width) {
      std::uint32_t edges[width], points[width];
      for (std::size_t lane = 0; lane < width; ++lane) {
        const std::uint16_t k = uncertain_[first + lane];
        edges[lane] = firsts_[k] + __builtin_ctz(flags_[k]);
        points[lane] = pairs_.points[k] * stride_;
      }
      const Crossings found = near_miss_crossings(collect(view_.x, view_.y, edges),
                                                  collect(view_.x + 1, view_.y + 1, edges),
                                                  collect(x_, y_, points), ~Mask<double>::none());
      double windings[width];
      found.winding.store(windings);
      const unsigned touches = bits(found.touches);
      for (std::size_t lane = 0; lane < width && first + lane < count; ++lane) {
        math::Crossing crossing{static_cast<int>(windings[lane]), (touches >> lane & 1) != 0};
        if ((found.uncertain >> lane & 1) != 0) [[unlikely]] {
          const std::uint32_t edge = edges[lane];
          crossing =
              math::crossing({view_.x[edge], view_.y[edge]}, {view_.x[edge + 1], view_.y[edge + 1]},
                             {x_[points[lane]], y_[points[lane]]});
        }
        const std::uint16_t k = uncertain_[first + lane];
        pairs_.windings[k] += crossing.winding;
        pairs_.codes[k] |= crossing.touches ? region_code::on_edge : 0;
        flags_[k] &= flags_[k] - 1;
      }
    }
  }

  template <class Stored>
  SAMESIDE_INLINE static Points collect(const Stored* x, const Stored* y, const std::uint32_t* at) {
    return {Doubles::collect([=](std::size_t lane) SAMESIDE_INLINE_LAMBDA { return x[at[lane]]; }),
            Doubles::collect([=](std::size_t lane) SAMESIDE_INLINE_LAMBDA { return y[at[lane]]; })};
  }

  /// The first vertex of each pair's run.
  alignas(64) PointRunPairs::Array<std::uint32_t> firsts_;
  /// What `compare_with_run` wrote. After `add_certain_edges`, a bit for each edge that is
  /// uncertain.
  PointRunPairs::Array<std::uint32_t> flags_;
  /// The pairs that still have an uncertain edge.
  PointRunPairs::Array<std::uint16_t> uncertain_;
  const RunsView view_;
  const T* const x_;
  const T* const y_;
  const std::size_t stride_;
  PointRunPairs& pairs_;
  const std::size_t count_;
};

}  // namespace

template <class T>
void count_crossings(const RunsView& view, const StridedPointBlock<T>& points,
                     PointRunPairs& pairs) {
  SAMESIDE_ASSERT(pairs.count <= PointRunPairs::capacity);
  RunCrossingCounter<T>(view, points, pairs).count();
}

template void count_crossings(const RunsView&, const StridedPointBlock<float>&, PointRunPairs&);
template void count_crossings(const RunsView&, const StridedPointBlock<double>&, PointRunPairs&);

}  // namespace sameside::SAMESIDE_ISA
