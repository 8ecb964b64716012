// Point-in-polygon through the cell index. A tile settles most points, its cells most of the rest,
// and the edges of their leaves those that are left.
#include "search/polygon.hpp"

#include <cstddef>
#include <cstdint>

#include "base/region_code.hpp"
#include "search/descend.hpp"
#include "search/look_up_tiles.hpp"
#include "simd/grid_axis.hpp"
#include "simd/position_list.hpp"
#include "simd/run_crossings.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// The positions ascend. They are often consecutive, for a cloud that lies along the outline.
template <class Position>
SAMESIDE_INLINE bool are_consecutive(const Position* points, std::size_t count) {
  return points[count - 1] == points[0] + count - 1;
}

/// `codes[points[k]] = found[k]`.
template <class Position>
SAMESIDE_INLINE void scatter(const std::uint8_t* found, const Position* points, std::size_t count,
                             std::uint8_t* codes) {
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

/// Takes points that are in marked tiles, and whose codes hold their tiles' bytes. Writes the
/// codes of those that an entry answers, and adds a pair of each of the others and its leaf's first
/// run. `points` can be read to the end of the last step.
template <class T>
[[gnu::noinline]] void look_up_cells(const LocateInCells<T>& call, const std::uint16_t* points,
                                     std::size_t count, PointRunPairs& pairs) {
  const CellIndex index = call.index;
  const Grid& grid = index.top;
  const Tiles& tiles = index.tiles;
  const std::size_t padded = whole_steps(count);
  SAMESIDE_ASSERT(padded > 0 && pairs.count + count <= PointRunPairs::capacity);
  static_assert(PointRunPairs::capacity <= TileCells::capacity);
  const std::size_t stride = call.points.stride;
  const auto x_depth = static_cast<std::int32_t>(tiles.x_depth),
             y_depth = static_cast<std::int32_t>(tiles.y_depth), depth = x_depth + y_depth;
  alignas(64) PointRunPairs::Array<std::uint32_t> groups, cells, offsets;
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
    const AxisPositions x = positions_on(grid.x(), call.points.x),
                        y = positions_on(grid.y(), call.points.y);
    const Words bytes =
        are_adjacent ? native::load_bytes(call.codes + at[0]) : look_up(call.codes, at);
    (cells_of(grid, x, y) >> __builtin_ctz(Tiles::group_size)).store_unaligned(groups + k);
    // Each half of this has the cell within the tile in its upper bits, and then the offset in it.
    const Words in_tile = offset_in_cell(x.fractions(), y.fractions());
    const Words column = in_tile >> 16 >> (16 - x_depth);
    const Words row = (in_tile & Words(0xffff)) >> (16 - y_depth);
    (native::in_order(row << x_depth | column) + (bytes >> 2 << depth)).store_unaligned(cells + k);
    native::in_order(offset_in_cell(x.fractions() << x_depth, y.fractions() << y_depth))
        .store_unaligned(offsets + k);
  }
  for (std::size_t k = 0; k < padded; k += Words::size) {
    (Words::load_unaligned(cells + k) + (look_up(tiles.ranks, groups + k) << depth))
        .store_unaligned(cells + k);
  }
  alignas(64) PointRunPairs::Array<Entry> entries;
  Ints goes_deeper{};
  for (std::size_t k = 0; k < padded; k += Words::size) {
    const Ints found = as_ints(look_up(index.entries, cells + k));
    store(found, entries + k);
    goes_deeper |= found < entry::first_none;
  }
  if (bits_of(goes_deeper) != 0 || !index.has_empty_rim)
    descend_from_tiles(index, call.points, {count, points, entries, offsets});

  PointRunPairs::Array<std::uint8_t> codes;
  for (std::size_t k = count; k < padded; ++k) entries[k] = entry::none;
  const std::size_t before = pairs.count;
  std::size_t paired = before;
  for (std::size_t first = 0; first < padded; first += block_step) {
    Words step[words_per_step];
    for (std::size_t part = 0; part < words_per_step; ++part) {
      const std::size_t k = first + part * Words::size;
      const Ints found = load_ints(entries + k);
      step[part] = as_words((found == 0) & region_code::filled);
      const unsigned at_leaf = bits_of(found >= entry::cover);
      store_packed(found & entry::max_target, at_leaf, pairs.runs + paired);
      store_packed(widen(points + k), at_leaf, pairs.points + paired);
      paired += count_bits(at_leaf);
    }
    native::store_bytes(step, codes + first);
  }
  scatter(codes, points, count, call.codes);
  pairs.count = paired;
  pairs.clear_totals(before);
}

/// Writes each point's code from its totals so far. Keeps just the pairs whose leaf has another
/// run, and moves them on to that.
[[gnu::noinline]] void advance_to_next_runs(PointRunPairs& pairs, bool non_zero,
                                            std::uint8_t* codes) {
  const std::size_t count = pairs.count;
  const std::int32_t winding_mask = region_code::winding_mask(non_zero);
  PointRunPairs::Array<std::uint8_t> found;
  for (std::size_t first = 0; first < count; first += block_step) {
    Words step[words_per_step];
    for (std::size_t part = 0; part < words_per_step; ++part) {
      const std::size_t k = first + part * Words::size;
      const Ints is_filled = (load_ints(pairs.windings + k) & winding_mask) != 0;
      step[part] = as_words(load_ints(pairs.codes + k) | (is_filled & region_code::filled));
    }
    native::store_bytes(step, found + first);
  }
  scatter(found, pairs.points, count, codes);
  std::size_t kept = 0;
  for (std::size_t k = 0; k < count; k += Words::size) {
    constexpr std::int32_t runs_after = EdgeRun::max_runs_after << EdgeRun::runs_after_at;
    const unsigned goes_on = bits_of((load_ints(pairs.bits + k) & runs_after) != 0);
    store_packed(load_ints(pairs.runs + k) + 1, goes_on, pairs.runs + kept);
    store_packed(load_ints(pairs.windings + k), goes_on, pairs.windings + kept);
    store_packed(load_ints(pairs.codes + k), goes_on, pairs.codes + kept);
    store_packed(load_ints(pairs.points + k), goes_on, pairs.points + kept);
    kept += count_bits(goes_on);
  }
  pairs.count = kept;
}

/// Locates points that are in marked tiles. Its callees are not inlined, so their buffers are not
/// on the stack at the same time.
template <class T>
[[gnu::noinline]] void locate_in_tiles(const LocateInCells<T>& call, std::uint16_t* points,
                                       std::size_t count) {
  const std::uint16_t last = points[count - 1];
  for (std::size_t k = 0; k < block_step; ++k) points[count + k] = last;
  PointRunPairs pairs;
  // One run of every point at a time: a loop over a point's own runs would mispredict its end. New
  // points join those that have more runs, so that few rounds are short.
  for (std::size_t first = 0; first < count || pairs.count > 0;) {
    const std::size_t room = PointRunPairs::capacity - whole_steps(pairs.count);
    if (const std::size_t taken = at_most(count - first, room); taken > 0) {
      look_up_cells(call, points + first, taken, pairs);
      first += taken;
    }
    if (pairs.count == 0) continue;
    count_crossings(call.index.edges, call.points, pairs);
    advance_to_next_runs(pairs, call.index.edges.non_zero, call.codes);
  }
}

}  // namespace

template <class T>
void locate_in_cells(const LocateInCells<T>& call) {
  SAMESIDE_ASSERT(call.points.size <= max_long_block_size);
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
