// The first pass of point-in-polygon, which every point takes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "core/block.hpp"
#include "core/cell_index.hpp"
#include "simd/grid_axis.hpp"
#include "simd/position_queue.hpp"
#include "simd/prefetch.hpp"

namespace sameside::SAMESIDE_ISA {

SAMESIDE_INLINE Words tiles_of(const Grid& grid, const AxisPlaces& x, const AxisPlaces& y) {
  return native::in_order(native::times(y.slots(), grid.columns()) + x.slots());
}

/// For up to `max_block_size` points from `first` on: writes each one's entry of `index.tiles` as
/// its code, and lists those that are marked.
template <std::size_t Spacing, class T>
[[gnu::noinline]] std::size_t look_up_tiles(const Block<T>& block, const CellIndex& index,
                                            std::size_t first, std::uint16_t* marked) {
  // Local copies, since a byte store could otherwise change any of them.
  const Grid grid = index.grid;
  const std::uint8_t* table = index.tiles.entries;
  const T* x = block.in[0] + first * Spacing;
  const T* y = block.in[1] + first * Spacing;
  std::uint8_t* codes = block.codes + first;
  const std::size_t size = at_most(block.size - first, max_block_size);
  const std::size_t steps = whole_steps(size) / block_step;

  Prefetcher prefetcher(block, first);
  alignas(64) std::uint32_t tiles[max_block_size];
  StepBits marks;
  const auto load = [&](std::size_t i) SAMESIDE_INLINE_LAMBDA -> Vec2<Doubles> {
    if constexpr (Spacing > 1) return load_record_ends<Spacing>(x + i * Spacing);
    return {Doubles::load(x + i), Doubles::load(y + i)};
  };
  const auto find_tiles = [&](std::size_t step) SAMESIDE_INLINE_LAMBDA {
    prefetcher.step();
    for (std::size_t k = 0; k < block_step; k += Words::size) {
      const std::size_t i = step * block_step + k;
      const Vec2<Doubles> low = load(i), high = load(i + Doubles::size);
      tiles_of(grid, {grid.x, low.x, high.x}, {grid.y, low.y, high.y}).store_unaligned(tiles + i);
    }
  };
  const auto read_tiles = [&](std::size_t step) SAMESIDE_INLINE_LAMBDA {
    const std::size_t i = step * block_step;
    // Plain floats are few enough bytes for the look-up itself to be the limit.
    if constexpr (std::is_same_v<T, double> || Spacing == 3) {
      native::gather_bytes(table, tiles + i, codes + i);
    } else {
      native::look_up_bytes(table, tiles + i, codes + i);
    }
    marks[step] = static_cast<std::uint16_t>(native::second_bits(codes + i));
  };
  // The look-ups trail a few steps behind, so that they never wait for their addresses.
  const std::size_t lead = at_most(steps, 4);
  for (std::size_t step = 0; step < lead; ++step) find_tiles(step);
  for (std::size_t step = lead; step < steps; ++step) {
    find_tiles(step);
    read_tiles(step - lead);
  }
  for (std::size_t step = steps - lead; step < steps; ++step) read_tiles(step);
  return list_steps(marks, size, marked, first);
}

}  // namespace sameside::SAMESIDE_ISA
