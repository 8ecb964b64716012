// scalar/run_test.cpp for many points. Each loop does one short step for all of them, so that many
// are under way at once: first with a run's edges across the lanes, then with points across.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/edge_run.hpp"
#include "core/region_code.hpp"
#include "scalar/run_test.hpp"
#include "simd/edge_hit.hpp"
#include "simd/position_queue.hpp"

namespace sameside::SAMESIDE_ISA {

/// Writes four bytes, in which bit i stands for edge i of a run: whether p is right of it, its tail
/// is above p, its head is, and the first is sure.
SAMESIDE_INLINE void quick_hits(const double* x, const double* y, const Points& p,
                                volatile std::uint8_t* to) {
  unsigned right = 0, tail_above = 0, head_above = 0, sure = 0;
#pragma GCC unroll 2
  for (unsigned i = 0; i < edges_per_run; i += Doubles::size) {
    const Points tail{Doubles::load(x + i), Doubles::load(y + i)};
    const Points head{Doubles::load(x + i + 1), Doubles::load(y + i + 1)};
    const auto side = exact::estimate(polynomial::orientation_from, tail, head, p);
    right |= sign_bits(side.value) << i;
    tail_above |= sign_bits(p.y - tail.y) << i;
    head_above |= sign_bits(p.y - head.y) << i;
    sure |= bits(abs(side.value) > QuickJudge<double>::bound_of(side)) << i;
  }
  // Volatile, or compilers would spend three times the work on making these one store.
  to[0] = static_cast<std::uint8_t>(right);
  to[1] = static_cast<std::uint8_t>(tail_above);
  to[2] = static_cast<std::uint8_t>(head_above);
  to[3] = static_cast<std::uint8_t>(sure);
}

/// What the sure edges of runs add, and which are not sure. `masks` is each run's last word.
SAMESIDE_INLINE Words quick_winding(Words hits, Words masks, Words& unsure) {
  const Words edges = masks & Words(0xf);
  const Words tail_above = hits >> 8;
  const Words head_above = hits >> 16;
  const Words sure = hits >> 24;
  unsure = edges & ~sure;
  const Words crosses = (tail_above ^ head_above) & (head_above ^ hits) & edges & sure;
  // Its bytes count for, for, against and against.
  Words terms =
      (crosses & head_above) | (masks & hits & Words(0x0f0f00)) | (crosses & tail_above) << 24;
  terms = terms - (terms >> 1 & Words(0x05050505));
  terms = (terms & Words(0x03030303)) + (terms >> 2 & Words(0x03030303));
  terms = terms + (terms >> 8);
  return (terms & Words(0xff)) - (terms >> 16 & Words(0xff));
}

template <class T>
class RunTester {
 public:
  SAMESIDE_INLINE RunTester(const RunsView& view, const Block<T>& block, RunTests& tests)
      : view_(view),
        x_(block.in[0]),
        y_(block.in[1]),
        spacing_(block.spacing),
        tests_(tests),
        count_(tests.count) {}

  SAMESIDE_INLINE void run() {
    read_runs();
    test_quickly();
    for (std::size_t left = tally() ? list_unsure() : 0; left > 0; left = keep_unsure(left))
      settle_one_edge_each(left);
  }

 private:
  /// Of an EdgeRun: `first` and `link`, or `base` and the masks.
  struct Half {
    std::uint32_t low, high;
  };

  SAMESIDE_INLINE static Vec2<Words> split(const Half* halves) {
    const auto* words = reinterpret_cast<const std::uint32_t*>(halves);
    const Doubles two[] = {__builtin_bit_cast(Doubles, Words::load_unaligned(words)),
                           __builtin_bit_cast(Doubles, Words::load_unaligned(words + Words::size))};
    return {native::in_order(native::low_words(two[0].raw, two[1].raw)),
            native::in_order(native::high_words(two[0].raw, two[1].raw))};
  }

  SAMESIDE_INLINE void read_runs() {
    const RunsView view = view_;
    const std::size_t count = count_;
    RunTests& tests = tests_;
#pragma GCC unroll 4
    for (std::size_t k = 0; k < count; ++k) {
      const EdgeRun& run = view.runs[tests.runs[k]];
      __builtin_memcpy(&fronts_[k], &run, sizeof(Half));
      __builtin_memcpy(&backs_[k], reinterpret_cast<const Half*>(&run) + 1, sizeof(Half));
      if (!view.is_large) continue;
      __builtin_prefetch(view.x + fronts_[k].low + 2);
      __builtin_prefetch(view.y + fronts_[k].low + 2);
    }
    // The rest of the last step has no edges, and leads nowhere.
    for (std::size_t k = 0; k < block_step; k += Words::size / 2) {
      Words(0).store_unaligned(&fronts_[count + k].low);
      Words(0).store_unaligned(&backs_[count + k].low);
    }
    __builtin_memset(hits_ + count, 0, block_step * sizeof(hits_[0]));
  }

  SAMESIDE_INLINE void test_quickly() {
    const RunsView view = view_;
    const T* x = x_;
    const T* y = y_;
    const std::size_t spacing = spacing_;
    const std::uint16_t* points = tests_.points;
    const std::size_t count = count_;
#pragma GCC unroll 2
    for (std::size_t k = 0; k < count; ++k) {
      // Adding zero turns -0 into 0, after which a difference is negative only if p is lower.
      const std::size_t at = points[k] * spacing;
      const Points p{double{x[at]}, Doubles(double{y[at]}) + 0.0};
      quick_hits(view.x + fronts_[k].low, view.y + fronts_[k].low, p,
                 reinterpret_cast<std::uint8_t*>(hits_ + k));
    }
  }

  /// Says whether any edge is not sure.
  SAMESIDE_INLINE bool tally() {
    auto* windings = reinterpret_cast<std::uint32_t*>(tests_.windings);
    const std::size_t count = whole_steps(count_);
    Words any_unsure(0);
    for (std::size_t k = 0; k < count; k += Words::size) {
      const auto [bases, masks] = split(backs_ + k);
      split(fronts_ + k).y.store_unaligned(tests_.links + k);
      masks.store_unaligned(tests_.masks + k);
      Words unsure;
      const Words added = bases + quick_winding(Words::load_unaligned(hits_ + k), masks, unsure);
      (Words::load_unaligned(windings + k) + added).store_unaligned(windings + k);
      unsure.store_unaligned(hits_ + k);
      any_unsure = any_unsure | unsure;
    }
    return any_bit(any_unsure);
  }

  SAMESIDE_INLINE std::size_t list_unsure() {
    for (std::size_t k = 0; k < count_; ++k) unsure_[k] = static_cast<std::uint16_t>(k);
    return keep_unsure(count_);
  }

  SAMESIDE_INLINE std::size_t keep_unsure(std::size_t count) {
    std::size_t kept = 0;
    for (std::size_t j = 0; j < count; ++j) {
      const std::uint16_t k = unsure_[j];
      unsure_[kept] = k;
      kept += hits_[k] != 0 ? 1 : 0;
    }
    return kept;
  }

  /// A point on an edge is in doubt about that edge alone, so here each lane has its own.
  SAMESIDE_INLINE void settle_one_edge_each(std::size_t count) {
    constexpr std::size_t width = Doubles::size;
    for (std::size_t j = count; j % width != 0; ++j) unsure_[j] = unsure_[j - 1];
    for (std::size_t first = 0; first < count; first += width) {
      std::uint32_t edges[width], points[width];
      for (std::size_t lane = 0; lane < width; ++lane) {
        const std::uint16_t k = unsure_[first + lane];
        edges[lane] = fronts_[k].low + __builtin_ctz(hits_[k]);
        points[lane] = tests_.points[k] * spacing_;
      }
      const EdgeHits hits =
          edge_hits(collect(view_.x, view_.y, edges), collect(view_.x + 1, view_.y + 1, edges),
                    collect(x_, y_, points), ~Mask<double>::none());
      double windings[width];
      hits.winding.store(windings);
      const unsigned touches = bits(hits.touches);
      for (std::size_t lane = 0; lane < width && first + lane < count; ++lane) {
        scalar::EdgeHit hit{static_cast<int>(windings[lane]), (touches >> lane & 1) != 0};
        if ((hits.unsure >> lane & 1) != 0) [[unlikely]]
          hit = scalar::edge_hit(view_, edges[lane], {x_[points[lane]], y_[points[lane]]});
        const std::uint16_t k = unsure_[first + lane];
        tests_.windings[k] += hit.winding;
        tests_.codes[k] |= hit.touches ? region_code::on_edge : 0;
        hits_[k] &= hits_[k] - 1;
      }
    }
  }

  template <class Stored>
  SAMESIDE_INLINE static Points collect(const Stored* x, const Stored* y, const std::uint32_t* at) {
    return {Doubles::collect([=](std::size_t lane) SAMESIDE_INLINE_LAMBDA { return x[at[lane]]; }),
            Doubles::collect([=](std::size_t lane) SAMESIDE_INLINE_LAMBDA { return y[at[lane]]; })};
  }

  alignas(64) RunTests::Array<Half> fronts_, backs_;
  /// What `quick_hits` wrote, and after the tally the edges that are not sure.
  RunTests::Array<std::uint32_t> hits_;
  RunTests::Array<std::uint16_t> unsure_;
  const RunsView view_;
  const T* const x_;
  const T* const y_;
  const std::size_t spacing_;
  RunTests& tests_;
  const std::size_t count_;
};

template <class T>
[[gnu::noinline]] void test_runs(const RunsView& view, const Block<T>& block, RunTests& tests) {
  RunTester<T>(view, block, tests).run();
}

}  // namespace sameside::SAMESIDE_ISA
