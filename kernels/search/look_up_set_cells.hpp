// Where each point of a block lies in a set's index. Every look-up is a pass of its own, so that
// many cache misses are under way at once.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/assert.hpp"
#include "base/block.hpp"
#include "layout/set_index.hpp"
#include "simd/grid_axis.hpp"
#include "simd/prefetch.hpp"

namespace sameside::SAMESIDE_ISA {

/// Fills `cell_keys`, and `owners` unless it is null, as `SetScan` describes them. Each pass
/// overwrites the results of the one before, so `cell_keys` and `scratch` serve under several
/// names.
template <class T>
[[gnu::noinline]] void look_up_set_cells(const SetIndex& given, const PointBlock<T>& points,
                                         std::uint32_t* cell_keys, std::int32_t* owners) {
  const SetIndex index = given;
  const T* x = points.x;
  const T* y = points.y;
  const std::size_t size = whole_steps(points.size);
  SAMESIDE_ASSERT(size > 0 && size <= max_block_size);
  Prefetcher prefetcher(points, 0);
  alignas(64) std::uint32_t scratch[max_block_size];

  std::uint32_t *const x_bins = cell_keys, *const y_bins = scratch;
  for (std::size_t i = 0; i < size; i += Words::size) {
    native::in_order(AxisPositions(index.x.bins, x + i).slots()).store_unaligned(x_bins + i);
    native::in_order(AxisPositions(index.y.bins, y + i).slots()).store_unaligned(y_bins + i);
  }

  std::uint32_t *const cells = cell_keys, *const word_numbers = scratch;
  for (std::size_t i = 0; i < size; i += Words::size) {
    if (i % block_step == 0) prefetcher.step();
    const Words columns = look_up(index.x.bin_slots, x_bins + i);
    const Words rows = look_up(index.y.bin_slots, y_bins + i);
    (native::times(rows, index.columns()) + columns).store_unaligned(cells + i);
    if (any_bit((columns | rows) & Words(CutAxis::crowded))) [[unlikely]] {
      for (std::size_t k = i; k < i + Words::size; ++k) cells[k] = index.cell({x[k], y[k]});
    }
    (Words::load_unaligned(cells + i) >> 5).store_unaligned(word_numbers + i);
  }

  std::uint32_t* const marked_before = scratch;
  for (std::size_t i = 0; i < size; i += Words::size) {
    // A MarkWord has the size of a double, so it is loaded as one and then split.
    const auto mark_words = [&](std::size_t first) SAMESIDE_INLINE_LAMBDA {
      return Doubles::collect([&](std::size_t lane) SAMESIDE_INLINE_LAMBDA {
               return __builtin_bit_cast(double, index.words[word_numbers[first + lane]]);
             })
          .raw;
    };
    const auto low = mark_words(i), high = mark_words(i + Doubles::size);
    const Words marks_from_cell_on = native::in_order(native::low_words(low, high)) >>
                                     (Words::load_unaligned(cells + i) & Words(31));
    const Words before =
        native::in_order(native::high_words(low, high)) - count_bits(marks_from_cell_on);
    before.store_unaligned(marked_before + i);
    (before + before + (marks_from_cell_on & Words(1))).store_unaligned(cell_keys + i);
  }

  for (std::size_t i = 0; owners != nullptr && i < size; i += Words::size) {
    look_up(index.owners, marked_before + i)
        .store_unaligned(reinterpret_cast<std::uint32_t*>(owners + i));
  }
}

}  // namespace sameside::SAMESIDE_ISA
