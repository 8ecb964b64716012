// The first pass of point-in-polygon, which every point takes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "base/block.hpp"
#include "search/polygon.hpp"
#include "simd/grid_axis.hpp"
#include "simd/position_list.hpp"
#include "simd/prefetch.hpp"

namespace sameside::SAMESIDE_ISA {

/// Takes up to `max_block_size` points from `first` on, and writes the byte of each
/// one's tile as its code. Lists the points that are in marked tiles, and returns how many.
template <std::size_t Stride, class T>
[[gnu::noinline]] std::size_t look_up_tiles(const LocateInCells<T>& call, std::size_t first,
                                            std::uint16_t* marked) {
  // Local copies, since a byte store could otherwise change any of them.
  const Grid grid = call.index.top;
  const std::uint8_t* table = call.index.tiles.bytes;
  const T* x = call.points.x + first * Stride;
  const T* y = call.points.y + first * Stride;
  std::uint8_t* codes = call.codes + first;
  const std::size_t size = at_most(call.points.size - first, max_block_size);
  const std::size_t steps = whole_steps(size) / block_step;
  SAMESIDE_ASSERT(steps > 0 && size <= steps * block_step);

  static_assert(Tiles::marked == 2, "the bit that `marked_bits` reads");
  Prefetcher prefetcher(call.points, first);
  alignas(64) std::uint32_t tiles[max_block_size];
  StepBits marks;
  const auto load = [&](std::size_t i) SAMESIDE_INLINE_LAMBDA -> Vec2<Doubles> {
    if constexpr (Stride > 1) return load_record_ends<Stride>(x + i * Stride);
    return {Doubles::load(x + i), Doubles::load(y + i)};
  };
  const auto find_tiles = [&](std::size_t step) SAMESIDE_INLINE_LAMBDA {
    prefetcher.step();
    for (std::size_t k = 0; k < block_step; k += Words::size) {
      const std::size_t i = step * block_step + k;
      const Vec2<Doubles> low = load(i), high = load(i + Doubles::size);
      cells_of(grid, {grid.x(), low.x, high.x}, {grid.y(), low.y, high.y})
          .store_unaligned(tiles + i);
    }
  };
  const auto read_tiles = [&](std::size_t step) SAMESIDE_INLINE_LAMBDA {
    const std::size_t i = step * block_step;
    // Where points take 12 bytes or more, memory is the limit, and a gather delays it least.
    if constexpr (std::is_same_v<T, double> || Stride == 3) {
      native::gather_bytes(table, tiles + i, codes + i);
    } else {
      native::look_up_bytes(table, tiles + i, codes + i);
    }
  };
  // The look-ups trail a few steps behind, so that they never wait for their addresses.
  constexpr std::size_t lag = 4;
  for (std::size_t step = 0; step < steps + lag; ++step) {
    if (step < steps) find_tiles(step);
    if (step >= lag) read_tiles(step - lag);
  }
  // This comes last, because a wide load waits for the narrow stores that it covers.
#pragma GCC unroll 4
  for (std::size_t step = 0; step < steps; ++step)
    marks[step] = static_cast<std::uint16_t>(native::marked_bits(codes + step * block_step));
  return list_steps(marks, size, marked, first);
}

}  // namespace sameside::SAMESIDE_ISA
