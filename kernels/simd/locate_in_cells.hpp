// Point-in-polygon through the cell index. A tile settles most points, its cells most of the rest,
// and the edges of their cell those that are left.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/cell_index.hpp"
#include "core/region_code.hpp"
#include "simd/grid_axis.hpp"
#include "simd/look_up_tiles.hpp"
#include "simd/position_queue.hpp"
#include "simd/run_test.hpp"

namespace sameside::SAMESIDE_ISA {

/// Of ascending positions. Points near an outline are often all in marked tiles.
SAMESIDE_INLINE bool are_consecutive(const std::uint16_t* points, std::size_t count) {
  return points[count - 1] == points[0] + count - 1;
}

/// `codes[points[k]] = found[k]`.
SAMESIDE_INLINE void scatter(const std::uint8_t* found, const std::uint16_t* points,
                             std::size_t count, std::uint8_t* codes) {
  if (are_consecutive(points, count)) {
    __builtin_memcpy(codes + points[0], found, count);
    return;
  }
  std::size_t k = 0;
  // The loads go first, so that none waits to learn where a store goes.
  for (; k + 4 <= count; k += 4) {
    const std::size_t at[] = {points[k], points[k + 1], points[k + 2], points[k + 3]};
    const std::uint8_t four[] = {found[k], found[k + 1], found[k + 2], found[k + 3]};
    for (std::size_t j = 0; j < 4; ++j) codes[at[j]] = four[j];
  }
  for (; k < count; ++k) codes[points[k]] = found[k];
}

/// For points in marked tiles: writes the codes of those in unmarked cells, and lists the others
/// with their first runs. `points` goes on to a whole step.
template <class T>
[[gnu::noinline]] void look_up_cells(const Block<T>& block, const CellIndex& shared,
                                     const std::uint16_t* points, std::size_t count,
                                     RunTests& tests) {
  const CellIndex index = shared;
  const Grid& grid = index.grid;
  const std::size_t padded = whole_steps(count);
  const std::size_t spacing = block.spacing;
  alignas(64) RunTests::Array<std::uint32_t> groups, cells;
  for (std::size_t k = 0; k < padded; k += Words::size) {
    const std::uint16_t* at = points + k;
    const bool loads_whole =
        spacing == 1 && k + Words::size <= count && are_consecutive(at, Words::size);
    const auto places = [=](const GridAxis& axis, const T* from) SAMESIDE_INLINE_LAMBDA {
      if (loads_whole) return AxisPlaces(axis, from + at[0]);
      const auto lanes_from = [=](const std::uint16_t* first) SAMESIDE_INLINE_LAMBDA {
        return Doubles::collect([=](std::size_t lane)
                                    SAMESIDE_INLINE_LAMBDA { return from[first[lane] * spacing]; });
      };
      return AxisPlaces(axis, lanes_from(at), lanes_from(at + Doubles::size));
    };
    const AxisPlaces x = places(grid.x, block.in[0]), y = places(grid.y, block.in[1]);
    const Words entries =
        loads_whole ? native::load_bytes(block.codes + at[0]) : look_up(block.codes, at);
    (tiles_of(grid, x, y) >> std::countr_zero(StateTable::group_size)).store_unaligned(groups + k);
    const Words row = y.parts(grid.y_depth) << static_cast<std::int32_t>(grid.x_depth);
    const Words rank_in_group = entries >> 2;
    (native::in_order(row | x.parts(grid.x_depth)) +
     (rank_in_group << static_cast<std::int32_t>(grid.depth())))
        .store_unaligned(cells + k);
  }
  for (std::size_t k = 0; k < padded; k += Words::size) {
    const Words rank = look_up(index.tiles.ranks, groups + k);
    (Words::load_unaligned(cells + k) + (rank << static_cast<std::int32_t>(grid.depth())))
        .store_unaligned(cells + k);
  }
  RunTests::Array<std::uint8_t> states;
  for (std::size_t k = 0; k < padded; k += block_step)
    native::look_up_bytes(index.cells.entries, cells + k, states + k);
  scatter(states, points, count, block.codes);

  const std::size_t marked = tests.count = list_marked(states, count, tests.points);
#pragma GCC unroll 4
  for (std::size_t j = 0; j < marked; ++j) {
    const std::size_t k = tests.points[j];
    tests.runs[j] = index.cells.rank(cells[k]);
    tests.points[j] = points[k];
  }
  tests.clear_totals();
}

/// Writes the codes as they stand, and keeps the points whose cells have another run.
[[gnu::noinline]] inline void take_results(RunTests& tests, bool non_zero, std::uint8_t* codes) {
  const std::size_t count = tests.count;
  const Words fills(static_cast<std::uint32_t>(region_code::winding_mask(non_zero)));
  const auto* windings = reinterpret_cast<const std::uint32_t*>(tests.windings);
  RunTests::Array<std::uint8_t> found, goes_on;
  for (std::size_t first = 0; first < count; first += block_step) {
    Words step_codes[words_per_step], step_links[words_per_step];
    for (std::size_t part = 0; part < words_per_step; ++part) {
      const std::size_t k = first + part * Words::size;
      step_codes[part] = Words::load_unaligned(tests.codes + k) |
                         native::at_most(Words::load_unaligned(windings + k) & fills, Words(1));
      step_links[part] = native::at_most(Words::load_unaligned(tests.links + k), Words(1)) << 1;
    }
    native::store_bytes(step_codes, found + first);
    native::store_bytes(step_links, goes_on + first);
  }
  scatter(found, tests.points, count, codes);
  RunTests::Array<std::uint16_t> kept;
  const std::size_t left = tests.count = list_marked(goes_on, count, kept);
  for (std::size_t j = 0; j < left; ++j) {
    const std::size_t k = kept[j];
    tests.runs[j] = tests.links[k];
    tests.windings[j] = tests.windings[k];
    tests.codes[j] = tests.codes[k];
    tests.points[j] = tests.points[k];
  }
}

/// The steps are out of line, so that they share their stack.
template <class T>
[[gnu::noinline]] void locate_in_tiles(const Block<T>& block, const CellIndex& index,
                                       std::uint16_t* points, std::size_t count) {
  const std::uint16_t last = points[count - 1];
  for (std::size_t k = 0; k < block_step; ++k) points[count + k] = last;
  RunTests tests;
  for (std::size_t first = 0; first < count; first += RunTests::capacity) {
    look_up_cells(block, index, points + first, at_most(count - first, RunTests::capacity), tests);
    // One run of every point at a time: a loop over a point's own runs would mispredict its end.
    while (tests.count > 0) {
      test_runs(index.edges, block, tests);
      take_results(tests, index.edges.non_zero, block.codes);
    }
  }
}

/// In a wide block the few points in marked tiles wait for others, to share their cache misses.
template <class T>
void locate_in_cells(const Block<T>& block) {
  const auto& index = *static_cast<const CellIndex*>(block.shape);
  const auto look_up = block.spacing == 1   ? look_up_tiles<1, T>
                       : block.spacing == 2 ? look_up_tiles<2, T>
                                            : look_up_tiles<3, T>;
  constexpr std::size_t enough = 128;
  std::uint16_t points[enough + max_block_size + block_step];
  std::size_t count = 0;
  for (std::size_t first = 0; first < block.size; first += max_block_size) {
    count += look_up(block, index, first, points + count);
    if (count < (first + max_block_size < block.size ? enough : 1)) continue;
    locate_in_tiles(block, index, points, count);
    count = 0;
  }
}

}  // namespace sameside::SAMESIDE_ISA
