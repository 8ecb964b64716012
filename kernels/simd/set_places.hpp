// Where each point of a block lies in a set's index. Every look-up is a pass of its own, so that
// many cache misses are under way at once.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/set_index.hpp"
#include "simd/grid_axis.hpp"
#include "simd/prefetch.hpp"

namespace sameside::SAMESIDE_ISA {

template <class T>
[[gnu::noinline]] void find_places(const SetIndex& shared, const Block<T>& block,
                                   std::uint32_t* places, std::int32_t* owners) {
  const SetIndex index = shared;
  const T* x = block.in[0];
  const T* y = block.in[1];
  const std::size_t size = whole_steps(block.size);
  Prefetcher prefetcher(block, 0);
  alignas(64) std::uint32_t next[max_block_size];
  for (std::size_t i = 0; i < size; i += Words::size) {
    native::in_order(AxisPlaces(index.x.bins, x + i).slots()).store_unaligned(places + i);
    native::in_order(AxisPlaces(index.y.bins, y + i).slots()).store_unaligned(next + i);
  }
  for (std::size_t i = 0; i < size; i += Words::size) {
    if (i % block_step == 0) prefetcher.step();
    const Words columns = look_up(index.x.bin_slots, places + i);
    const Words rows = look_up(index.y.bin_slots, next + i);
    (native::times(rows, index.columns()) + columns).store_unaligned(places + i);
    if (any_bit((columns | rows) & Words(CutAxis::crowded))) [[unlikely]] {
      for (std::size_t k = i; k < i + Words::size; ++k) places[k] = index.cell({x[k], y[k]});
    }
    (Words::load_unaligned(places + i) >> 5).store_unaligned(next + i);
  }
  for (std::size_t i = 0; i < size; i += Words::size) {
    const auto pairs = [&](std::size_t first) SAMESIDE_INLINE_LAMBDA {
      return Doubles::collect([&](std::size_t lane) SAMESIDE_INLINE_LAMBDA {
               return __builtin_bit_cast(double, index.words[next[first + lane]]);
             })
          .raw;
    };
    const auto low = pairs(i), high = pairs(i + Doubles::size);
    const Words onward = native::in_order(native::low_words(low, high)) >>
                         (Words::load_unaligned(places + i) & Words(31));
    const Words before = native::in_order(native::high_words(low, high)) - count_bits(onward);
    before.store_unaligned(next + i);
    (before + before + (onward & Words(1))).store_unaligned(places + i);
  }
  for (std::size_t i = 0; owners != nullptr && i < size; i += Words::size)
    look_up(index.owners, next + i).store_unaligned(reinterpret_cast<std::uint32_t*>(owners + i));
}

}  // namespace sameside::SAMESIDE_ISA
