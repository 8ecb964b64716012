// Point-in-polygon through the cell index. Pass one settles nearly every point by a look-up, with
// points across the lanes. Pass two tests the rest against their cells' edges, with edges across.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "core/block.hpp"
#include "core/cell_index.hpp"
#include "core/region_code.hpp"
#include "simd/position_queue.hpp"
#include "simd/prefetch.hpp"
#include "simd/run_test.hpp"

namespace sameside::SAMESIDE_ISA {

template <class T>
SAMESIDE_INLINE Words slots(const GridAxis& axis, const T* coordinates) {
  const Doubles low = axis.position(Doubles::load(coordinates));
  const Doubles high = axis.position(Doubles::load(coordinates + Doubles::size));
  return native::at_most(native::truncate(low.raw, high.raw), Words(axis.rim));
}

/// Writes each point's cell, and that cell's state as its code.
template <class T>
void look_up_cells(const Block<T>& block, const CellIndex& index, std::uint32_t* cells) {
  // Local copies, since a byte store could otherwise change any of them.
  const Grid grid = index.grid;
  const std::uint64_t* table = index.states;
  const T* x = block.in[0];
  const T* y = block.in[1];
  std::uint8_t* codes = block.codes;
  const std::size_t size = (block.size + block_step - 1) / block_step * block_step;

  const auto find_cells = [&](std::size_t first) SAMESIDE_INLINE_LAMBDA {
    prefetch_ahead(x + first);
    prefetch_ahead(y + first);
    for (std::size_t i = first; i < first + block_step; i += Words::size) {
      const Words cell = native::times(slots(grid.y, y + i), grid.columns()) + slots(grid.x, x + i);
      cell.store_unaligned(cells + i);
    }
  };
  const auto read_states = [&](std::size_t first) SAMESIDE_INLINE_LAMBDA {
    Words states[words_per_step];
    for (std::size_t k = 0; k < words_per_step; ++k) {
      states[k] =
          native::look_up_pairs(table, Words::load_unaligned(cells + first + k * Words::size));
    }
    native::store_bytes(states, codes + first);
  };
  // The look-ups trail a few steps behind, so that they never wait for their addresses.
  const std::size_t lead = size < 4 * block_step ? size : 4 * block_step;
  for (std::size_t first = 0; first < lead; first += block_step) find_cells(first);
  for (std::size_t first = lead; first < size; first += block_step) {
    find_cells(first);
    read_states(first - lead);
  }
  for (std::size_t first = size - lead; first < size; first += block_step) read_states(first);
}

/// The whole answer for a point that is on, or very nearly on, the line of one of its cell's edges.
[[gnu::noinline]] inline std::uint8_t locate_carefully(const CellIndex& index, Vec2<double> p) {
  const EdgeRun* run = &index.runs[index.first_run(index.grid.cell(p))];
  std::int32_t winding = run->base;
  bool touches = false;
  for (;; run = &index.runs[run->next]) {
    const scalar::RunTally tally = test_run_carefully(index.x, index.y, *run, p);
    winding += tally.winding;
    touches |= tally.touches;
    if (run->next == 0) return region_code::from(winding, touches, index.non_zero);
  }
}

/// The points that pass two is still working on.
struct Pending {
  PositionQueue::Storage positions;
  /// The next run to test. Pass one leaves each point's cell here.
  alignas(64) std::uint32_t runs[max_block_size];
  std::int32_t windings[max_block_size];
  std::size_t count;
};

SAMESIDE_INLINE void prefetch_vertices(const CellIndex& index, const EdgeRun& run) {
  for (const std::uint32_t vertex : {run.first, run.first + edges_per_run}) {
    __builtin_prefetch(index.x + vertex);
    __builtin_prefetch(index.y + vertex);
  }
}

/// Tests each point against one run: a loop over a point's own runs would mispredict its end.
template <class T>
[[gnu::flatten]] void test_next_runs(const Block<T>& block, const CellIndex& shared,
                                     Pending& pending) {
  const CellIndex index = shared;
  const T* x = block.in[0];
  const T* y = block.in[1];
  std::uint8_t* codes = block.codes;
  const std::size_t count = pending.count;
  constexpr std::size_t lead = 4;
  const std::int32_t fills = region_code::winding_mask(index.non_zero);
  for (std::size_t k = 0; k < count; ++k) {
    prefetch_vertices(index, index.runs[pending.runs[k + lead < count ? k + lead : k]]);
    const std::uint16_t i = pending.positions[k];
    const EdgeRun& run = index.runs[pending.runs[k]];
    const RunHits hits =
        quick_hits<RunLength::any>(index.x, index.y, run, {double{x[i]}, double{y[i]}});
    if ((run.edges & ~hits.sure) != 0) [[unlikely]] {
      pending.runs[k] = 0;
      codes[i] = locate_carefully(shared, {x[i], y[i]});
      continue;
    }
    pending.runs[k] = run.next;
    pending.windings[k] += hits.winding(run);
    codes[i] = (pending.windings[k] & fills) != 0 ? region_code::filled : 0;
  }
}

inline void drop_finished(Pending& pending) {
  std::size_t kept = 0;
  for (std::size_t k = 0; k < pending.count; ++k) {
    const std::uint32_t run = pending.runs[k];
    pending.positions[kept] = pending.positions[k];
    pending.runs[kept] = run;
    pending.windings[kept] = pending.windings[k];
    kept += run != 0 ? 1 : 0;
  }
  pending.count = kept;
}

template <class T>
void locate_in_cells(const Block<T>& block) {
  const auto& index = *static_cast<const CellIndex*>(block.shape);
  Pending pending;
  look_up_cells(block, index, pending.runs);
  pending.count = list_marked(block.codes, block.size, pending.positions);
  // Short loops with no branch, so that many cache misses are under way at once.
  for (std::size_t k = 0; k < pending.count; ++k) {
    pending.runs[k] = index.first_run(pending.runs[pending.positions[k]]);
  }
  for (std::size_t k = 0; k < pending.count; ++k) {
    pending.windings[k] = index.runs[pending.runs[k]].base;
  }
  while (pending.count > 0) {
    test_next_runs(block, index, pending);
    drop_finished(pending);
  }
}

}  // namespace sameside::SAMESIDE_ISA
