// Point-in-polygon through the cell index. A tile settles most points, its cells most of the rest,
// and the edges of their cell those that are left.
#include "search/polygon.hpp"

#include <cstddef>
#include <cstdint>

#include "base/region_code.hpp"
#include "search/look_up_tiles.hpp"
#include "simd/grid_axis.hpp"
#include "simd/position_list.hpp"
#include "simd/run_crossings.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// The positions ascend. They are often consecutive, for a cloud that lies along the outline.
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

/// Takes points that are in marked tiles, and whose codes hold their tiles' entries. Writes the
/// codes of those in unmarked cells, and pairs each of the others with its cell's first run.
/// `points` can be read to the end of the last step.
template <class T>
[[gnu::noinline]] void look_up_cells(const LocateInCells<T>& call, const std::uint16_t* points,
                                     std::size_t count, PointRunPairs& pairs) {
  const CellIndex index = call.index;
  const Grid& grid = index.grid;
  const std::size_t padded = whole_steps(count);
  SAMESIDE_ASSERT(padded > 0 && count <= PointRunPairs::capacity);
  const std::size_t stride = call.points.stride;
  alignas(64) PointRunPairs::Array<std::uint32_t> groups, cells;
  // A cell's number is its tile's rank times the cells in a tile, plus its number within the tile.
  // The first loop finds all of that but the rank of the tile's group, which the second looks up.
  for (std::size_t k = 0; k < padded; k += Words::size) {
    const std::uint16_t* at = points + k;
    const bool are_adjacent =
        stride == 1 && k + Words::size <= count && are_consecutive(at, Words::size);
    const auto positions_on = [=](const GridAxis& axis, const T* from) SAMESIDE_INLINE_LAMBDA {
      if (are_adjacent) return AxisPositions(axis, from + at[0]);
      const auto lanes_from = [=](const std::uint16_t* first) SAMESIDE_INLINE_LAMBDA {
        return Doubles::collect([=](std::size_t lane)
                                    SAMESIDE_INLINE_LAMBDA { return from[first[lane] * stride]; });
      };
      return AxisPositions(axis, lanes_from(at), lanes_from(at + Doubles::size));
    };
    const AxisPositions x = positions_on(grid.x, call.points.x),
                        y = positions_on(grid.y, call.points.y);
    const Words entries =
        are_adjacent ? native::load_bytes(call.codes + at[0]) : look_up(call.codes, at);
    (tiles_of(grid, x, y) >> __builtin_ctz(CodeTable::group_size)).store_unaligned(groups + k);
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
  PointRunPairs::Array<std::uint8_t> states;
  for (std::size_t k = 0; k < padded; k += block_step)
    native::look_up_bytes(index.cells.entries, cells + k, states + k);
  scatter(states, points, count, call.codes);

  const std::size_t marked = pairs.count = list_marked(states, count, pairs.points);
#pragma GCC unroll 4
  for (std::size_t j = 0; j < marked; ++j) {
    const std::size_t k = pairs.points[j];
    pairs.runs[j] = index.cells.rank(cells[k]);
    pairs.points[j] = points[k];
  }
  pairs.clear_totals();
}

/// Writes each point's code from its totals so far. Keeps just the pairs whose run links to
/// another, and moves them on to that run.
[[gnu::noinline]] void advance_to_next_runs(PointRunPairs& pairs, bool non_zero,
                                            std::uint8_t* codes) {
  const std::size_t count = pairs.count;
  const Words winding_mask(static_cast<std::uint32_t>(region_code::winding_mask(non_zero)));
  const auto* windings = reinterpret_cast<const std::uint32_t*>(pairs.windings);
  PointRunPairs::Array<std::uint8_t> found, has_next_run;
  for (std::size_t first = 0; first < count; first += block_step) {
    Words step_codes[words_per_step], step_links[words_per_step];
    for (std::size_t part = 0; part < words_per_step; ++part) {
      const std::size_t k = first + part * Words::size;
      step_codes[part] =
          Words::load_unaligned(pairs.codes + k) |
          native::at_most(Words::load_unaligned(windings + k) & winding_mask, Words(1));
      step_links[part] = native::at_most(Words::load_unaligned(pairs.links + k), Words(1))
                         << __builtin_ctz(mark);
    }
    native::store_bytes(step_codes, found + first);
    native::store_bytes(step_links, has_next_run + first);
  }
  scatter(found, pairs.points, count, codes);
  PointRunPairs::Array<std::uint16_t> kept;
  const std::size_t left = pairs.count = list_marked(has_next_run, count, kept);
  for (std::size_t j = 0; j < left; ++j) {
    const std::size_t k = kept[j];
    pairs.runs[j] = pairs.links[k];
    pairs.windings[j] = pairs.windings[k];
    pairs.codes[j] = pairs.codes[k];
    pairs.points[j] = pairs.points[k];
  }
}

/// Locates points that are in marked tiles. Its callees are not inlined, so their buffers are not
/// on the stack at the same time.
template <class T>
[[gnu::noinline]] void locate_in_tiles(const LocateInCells<T>& call, std::uint16_t* points,
                                       std::size_t count) {
  const std::uint16_t last = points[count - 1];
  for (std::size_t k = 0; k < block_step; ++k) points[count + k] = last;
  PointRunPairs pairs;
  for (std::size_t first = 0; first < count; first += PointRunPairs::capacity) {
    look_up_cells(call, points + first, at_most(count - first, PointRunPairs::capacity), pairs);
    // One run of every point at a time: a loop over a point's own runs would mispredict its end.
    while (pairs.count > 0) {
      count_crossings(call.index.edges, call.points, pairs);
      advance_to_next_runs(pairs, call.index.edges.non_zero, call.codes);
    }
  }
}

}  // namespace

template <class T>
void locate_in_cells(const LocateInCells<T>& call) {
  SAMESIDE_ASSERT(call.points.size <= max_strided_block_size);
  const auto look_up = call.points.stride == 1   ? look_up_tiles<1, T>
                       : call.points.stride == 2 ? look_up_tiles<2, T>
                                                 : look_up_tiles<3, T>;
  // Points in marked tiles wait until there are this many, so that their cache misses overlap.
  constexpr std::size_t enough = 128;
  std::uint16_t points[enough + max_block_size + block_step];
  std::size_t count = 0;
  for (std::size_t first = 0; first < call.points.size; first += max_block_size) {
    count += look_up(call, first, points + count);
    if (count < (first + max_block_size < call.points.size ? enough : 1)) continue;
    locate_in_tiles(call, points, count);
    count = 0;
  }
}
SAMESIDE_COMPILE_KERNEL(locate_in_cells, LocateInCells)

}  // namespace sameside::SAMESIDE_ISA
