// Each level is a few short loops over the points that are still on their way. Every loop makes one
// look-up a point and has no branch on its result, so that many cache misses are under way at once.
#include "search/descend.hpp"

#include <type_traits>

#include "base/assert.hpp"
#include "base/pair.hpp"
#include "math/formulas/points.hpp"
#include "simd/grid_axis.hpp"
#include "simd/lanes/integers.hpp"
#include "simd/position_list.hpp"
#include "simd/prefetch.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

constexpr std::size_t width = Words::size;

/// Few levels read coordinates, so one copy of their code serves floats and doubles.
class Descender {
 public:
  template <class T>
  SAMESIDE_INLINE Descender(const CellIndex& index, const StridedPointBlock<T>& points,
                            const std::uint16_t* positions, Entry* found, std::uint32_t* unanswered)
      : index_(index),
        x_(points.x),
        y_(points.y),
        stride_(points.stride),
        has_floats_(std::is_same_v<T, float>),
        positions_(positions),
        found_(found),
        unanswered_(unanswered) {}

  /// Looks up each point of a plain block in the top grid. This pass waits on memory, so it also
  /// does all else that every point needs.
  template <class T>
  SAMESIDE_INLINE void start_at_top(const PointBlock<T>& points) {
    // Local copies, since a store could otherwise change any of them.
    const Grid grid = index_.top;
    const Entry* const table = index_.entries;
    const T *const x = points.x, *const y = points.y;
    Entry* const found = found_;
    const std::size_t size = whole_steps(points.size);
    SAMESIDE_ASSERT(size > 0 && size <= max_block_size);
    Prefetcher prefetcher(points, 0);
    // Each stage trails the one before by a few steps, so that it never waits for its input.
    constexpr std::size_t lag = 3 * block_step, buffered = 8 * block_step;
    alignas(64) std::uint32_t cells[buffered], offsets[buffered];
    Lists lists{unanswered_};
    for (std::size_t first = 0; first < size + 2 * lag; first += block_step) {
      if (first < size) {
        prefetcher.step();
        prefetch_address(reinterpret_cast<std::uintptr_t>(found + first) + sizeof(Entry) * size);
        for (std::size_t k = 0; k < block_step; k += width) {
          const AxisPositions across(grid.x(), x + first + k), up(grid.y(), y + first + k);
          cells_of(grid, across, up).store_unaligned(cells + first % buffered + k);
          native::in_order(offset_in_cell(across.fractions(), up.fractions()))
              .store_unaligned(offsets + first % buffered + k);
        }
      }
      if (const std::size_t at = first - lag; at < size) {
        for (std::size_t k = 0; k < block_step; k += width)
          store(as_ints(look_up(table, cells + at % buffered + k)), found + at + k);
      }
      if (const std::size_t at = first - 2 * lag; at < size) {
        for (std::size_t i = points.size; i < at + block_step; ++i) found[i] = entry::none;
        for (std::size_t k = 0; k < block_step; k += width) {
          sort_out(lane_numbers() + static_cast<std::int32_t>(at + k), load_ints(found + at + k),
                   load_ints(offsets + at % buffered + k), lists);
        }
      }
    }
    take(lists);
  }

  /// For points whose entries are already in `found`.
  SAMESIDE_INLINE void start_at(std::size_t count, const std::uint32_t* offsets) {
    for (std::size_t k = count; k % width != 0; ++k) found_[k] = entry::none;
    Lists lists{unanswered_};
    for (std::size_t k = 0; k < count; k += width) {
      sort_out(lane_numbers() + static_cast<std::int32_t>(k), load_ints(found_ + k),
               load_ints(offsets + k), lists);
    }
    take(lists);
  }

  /// Returns how many points are listed as at a cover or a leaf.
  [[gnu::noinline]] std::size_t finish() {
    for (std::uint32_t level = 0; count_ > 0 && level < CellIndex::max_levels; ++level) {
      for (std::size_t k = 0; k < block_step; k += width)
        store(Ints{} + entry::none, entries_ + count_ + k);
      if (index_.grids != nullptr) enter_grids();
      cross_strips();
      end_level();
    }
    for (std::size_t k = 0; k < count_; ++k) found_[numbers_[k]] = entry::none;
    if (!index_.has_empty_rim) drop_non_finite();
    return listed_;
  }

 private:
  [[nodiscard]] SAMESIDE_INLINE V2 point(std::size_t number) const {
    const std::size_t at = (positions_ == nullptr ? number : positions_[number]) * stride_;
    if (has_floats_) return {static_cast<const float*>(x_)[at], static_cast<const float*>(y_)[at]};
    return {static_cast<const double*>(x_)[at], static_cast<const double*>(y_)[at]};
  }

  /// The ends of both lists, as a local that can stay in registers.
  struct Lists {
    std::uint32_t* unanswered_end;
    std::size_t kept = 0;
  };
  SAMESIDE_INLINE void take(const Lists& lists) {
    listed_ = lists.unanswered_end - unanswered_;
    count_ = lists.kept;
  }

  /// Lists the lanes that are at a cover or a leaf, and keeps those that are still on their way. A
  /// packed strip, which a damaged index may give as an answer, goes round until the last level.
  SAMESIDE_INLINE void sort_out(Ints numbers, Ints entries, Ints offsets, Lists& lists) {
    const unsigned has_runs = bits_of(entries >= entry::cover);
    const unsigned goes_on = bits_of(entries < entry::none);
    store_packed(numbers, has_runs, lists.unanswered_end);
    store_packed(numbers, goes_on, numbers_ + lists.kept);
    store_packed(entries, goes_on, entries_ + lists.kept);
    store_packed(offsets, goes_on, offsets_ + lists.kept);
    lists.unanswered_end += count_bits(has_runs);
    lists.kept += count_bits(goes_on);
  }

  SAMESIDE_INLINE void end_level() {
    Entry* const found = found_;
    const std::size_t count = count_;
#pragma GCC unroll 4
    for (std::size_t k = 0; k < count; ++k) found[numbers_[k]] = entries_[k];
    Lists lists{unanswered_ + listed_};
    for (std::size_t k = 0; k < count; k += width)
      sort_out(load_ints(numbers_ + k), load_ints(entries_ + k), load_ints(offsets_ + k), lists);
    take(lists);
  }

  /// A NaN or infinite point is in the rim of every grid. No polygon covers a cell that reaches to
  /// infinity, so the point is either outside already or at a leaf.
  SAMESIDE_INLINE void drop_non_finite() {
    std::size_t kept = 0;
    for (std::size_t k = 0; k < listed_; ++k) {
      if (formula::all_finite(point(unanswered_[k]))) {
        unanswered_[kept++] = unanswered_[k];
      } else {
        found_[unanswered_[k]] = entry::none;
      }
    }
    listed_ = kept;
  }

  /// Moves each point whose entry is a grid to its cell of that grid.
  SAMESIDE_INLINE void enter_grids() {
    BlockPositions listed;
    const std::size_t count =
        list_where(count_, listed, [this](std::size_t k) SAMESIDE_INLINE_LAMBDA {
          return (load_ints(entries_ + k) & ~entry::max_target) == entry::grid;
        });
    const Grid* const grids = index_.grids;
    const Entry* const table = index_.entries;
    for (std::size_t j = 0; j < count; ++j) {
      const std::size_t k = listed[j];
      const Grid& grid = grids[entry::target(entries_[k])];
      // `Grid::cell_of` and the fractions, for both axes at once.
      using Halves = std::int32_t __attribute__((vector_size(16)));
      const auto halves = __builtin_bit_cast(
          Halves, as_pair(point(numbers_[k])) * as_pair(grid.scale) + as_pair(grid.shift));
      const Halves slots =
          (halves > GridAxis::bias_word ? halves : GridAxis::bias_word) - GridAxis::bias_word;
      const auto at =
          static_cast<Entry>(grid.first_entry + at_most(slots[3], grid.last_row) * grid.columns() +
                             at_most(slots[1], grid.last_column));
      __builtin_prefetch(table + at);
      entries_[k] = at;
      offsets_[k] = offset_in_cell<std::uint32_t>(halves[0], halves[2]);
    }
#pragma GCC unroll 4
    for (std::size_t j = 0; j < count; ++j) entries_[listed[j]] = table[entries_[listed[j]]];
  }

  /// Moves each point whose entry is a strip or a split to the entry that its offset picks.
  SAMESIDE_INLINE void cross_strips() {
    const Entry* const table = index_.entries;
    const auto is_record = [](Ints entries)
                               SAMESIDE_INLINE_LAMBDA { return entries < entry::grid; };
    // The other lanes read entry 0, and ignore it.
    constexpr std::size_t batch = 256;
    alignas(64) std::int32_t addresses[batch], strips[batch];
    for (std::size_t first = 0; first < count_; first += batch) {
      const std::size_t count = at_most(count_ - first, batch);
      Entry* const entries = entries_ + first;
      std::uint32_t* const offsets = offsets_ + first;
      for (std::size_t k = 0; k < count; k += width) {
        const Ints own = load_ints(entries + k);
        store(own & entry::max_target & is_record(own), addresses + k);
      }
      for (std::size_t k = 0; k < count; k += width)
        store(as_ints(look_up(table, addresses + k)), strips + k);
      for (std::size_t k = 0; k < count; k += width) {
        const Ints own = load_ints(entries + k), offset = load_ints(offsets + k);
        const Ints strip = load_ints(strips + k), height = height_of(strip, offset);
        // The top two bits of x and of y pick a split's cell, and are then shifted out.
        const Ints part =
            (shift_right(offset, 30) | (shift_right(offset, 12) & 0xc)) & (own >= entry::split);
        const Ints next = height < byte_of(strip, 0)   ? Ints{} + std::int32_t{Strip::below}
                          : height > byte_of(strip, 1) ? Ints{} + std::int32_t{Strip::above}
                                                       : part + std::int32_t{Strip::in_band};
        store((load_ints(addresses + k) + next) & is_record(own), addresses + k);
        store(shift_left(offset, Strip::split_depth) & ~0x30000, offsets + k);
      }
      for (std::size_t k = 0; k < count; k += width) {
        const Ints own = load_ints(entries + k);
        store(is_record(own) ? as_ints(look_up(table, addresses + k)) : own, entries + k);
      }
    }
  }

  /// One byte of each lane, as a signed number.
  SAMESIDE_INLINE static Ints byte_of(Ints lanes, int byte) {
    return shift_left(lanes, 24 - 8 * byte) >> 24;
  }

  /// The height that `Strip` defines. The products and their sum fit in 16 bits.
  SAMESIDE_INLINE static Ints height_of(Ints strip, Ints offset) {
    const Ints a = byte_of(strip, 2);
    const Ints weights = shift_left(a, 16) | (Strip::weight_sum - (a < 0 ? -a : a));
    const Ints products = multiply_halves(weights, shift_right(offset, 8) & 0xff00ff);
    return (products + shift_left(products, 16)) >> 24;
  }

  const CellIndex& index_;
  const void *const x_, *const y_;
  const std::size_t stride_;
  const bool has_floats_;
  const std::uint16_t* const positions_;
  Entry* const found_;
  std::uint32_t* const unanswered_;
  std::size_t listed_ = 0;
  /// The points that are on their way: where each is in `found_`, its entry and its offset.
  std::size_t count_ = 0;
  alignas(64) std::uint32_t numbers_[max_block_size + block_step];
  alignas(64) Entry entries_[max_block_size + block_step];
  alignas(64) std::uint32_t offsets_[max_block_size + block_step];
};

}  // namespace

template <class T>
std::size_t descend_from_top(const CellIndex& index, const PointBlock<T>& points, Entry* entries,
                             std::uint32_t* unanswered) {
  Descender descender(index, as_strided(points), nullptr, entries, unanswered);
  descender.start_at_top(points);
  return descender.finish();
}

template <class T>
void descend_from_tiles(const CellIndex& index, const StridedPointBlock<T>& points,
                        const TileCells& cells) {
  SAMESIDE_ASSERT(cells.count <= TileCells::capacity);
  std::uint32_t unanswered[TileCells::capacity + block_step];
  Descender descender(index, points, cells.positions, cells.entries, unanswered);
  descender.start_at(cells.count, cells.offsets);
  descender.finish();
}

template std::size_t descend_from_top(const CellIndex&, const PointBlock<float>&, Entry*,
                                      std::uint32_t*);
template std::size_t descend_from_top(const CellIndex&, const PointBlock<double>&, Entry*,
                                      std::uint32_t*);
template void descend_from_tiles(const CellIndex&, const StridedPointBlock<float>&,
                                 const TileCells&);
template void descend_from_tiles(const CellIndex&, const StridedPointBlock<double>&,
                                 const TileCells&);

}  // namespace sameside::SAMESIDE_ISA
