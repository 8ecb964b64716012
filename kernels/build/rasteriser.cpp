#include "build/rasteriser.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/pair.hpp"
#include "base/region_code.hpp"

namespace sameside::build {
namespace {

/// Cell -1 of an axis is all that is before the table, and the cell past its last is all that is
/// after it.
struct alignas(8) Slot {
  std::int32_t column, row;

  bool operator==(const Slot& other) const {
    return std::bit_cast<std::uint64_t>(*this) == std::bit_cast<std::uint64_t>(other);
  }
};

/// The mapping of `GridAxis`, on both axes at once, to the cells of a table.
class SlotMap {
 public:
  explicit SlotMap(const CellTable& table)
      : scale_{table.x.grid.scale, table.y.grid.scale},
        shift_{table.x.grid.shift, table.y.grid.shift},
        first_{GridAxis::bias + table.x.first, GridAxis::bias + table.y.first},
        cells_per_slot_{1 / table.x.width, 1 / table.y.width},
        last_{table.columns - 1.0, table.rows - 1.0},
        low_{table.box.low.x, table.box.low.y},
        high_{table.box.high.x, table.box.high.y} {}

  Slot operator()(Pair p) const {
    Pair cell = min(max(((p * scale_ + shift_) - first_) * cells_per_slot_, zero_), last_);
    cell = p < high_ ? cell : last_ + 1;
    cell = p < low_ ? Pair{-1, -1} : cell;
    using Slots = std::int32_t __attribute__((vector_size(8)));
    return std::bit_cast<Slot>(__builtin_convertvector(cell, Slots));
  }

 private:
  Pair scale_, shift_, first_, cells_per_slot_, last_, low_, high_, zero_{};
};

bool list_borders(const Heap& heap, const CellAxis& axis, double low, double high,
                  std::int32_t count, GrowingArray<double>& borders) {
  borders.clear();
  if (!borders.make_room(heap, count + 3)) return false;
  borders.push(-infinity);
  borders.push(low);
  for (std::int32_t cell = 1; cell < count; ++cell)
    borders.push(min(max(axis.border(cell), low), high));
  borders.push(high);
  borders.push(infinity);
  return true;
}

}  // namespace

/// Follows each chain from cell to cell, and lists its pieces.
class Rasteriser::Walk {
 public:
  Walk(Rasteriser& owner, const Raster& raster, std::size_t max_runs)
      : owner_(owner),
        raster_(raster),
        edges_(owner.edges_),
        slot_of_(raster.table),
        columns_(raster.table.columns),
        rows_(raster.table.rows),
        max_pieces_(std::min<std::size_t>(max_runs + 2 * raster.table.rows, UINT32_MAX / 2)),
        touches_left_(max_runs * edges_per_run) {}

  [[gnu::flatten]] Outcome follow(Chains chains) {
    for (const Chain& chain : chains) {
      polygon_ = chain.polygon;
      change_rows_from(0, chain.base);
      if (chain.count > 0) follow(chain);
      if (outcome_ != Outcome::built) break;
    }
    return outcome_;
  }

 private:
  void follow(const Chain& chain) {
    const std::uint32_t end = chain.end();
    Slot at = slot_of_(Pair{edges_.x[chain.first], edges_.y[chain.first]});
    count_end(at, -1);
    // The piece that is under way in the cell `at`.
    std::uint32_t start = chain.first;
    std::int32_t change = 0;
    constexpr std::uint32_t batch = 128;
    for (std::uint32_t first = start; first < end && outcome_ == Outcome::built; first += batch) {
      // The edges that leave their cells are listed first, so that no branch waits on arithmetic.
      std::uint32_t leaving[batch];
      Slot reached[batch];
      std::size_t count = 0;
      Slot before = at;
      for (std::uint32_t edge = first, stop = std::min(first + batch, end); edge < stop; ++edge) {
        const Slot to = slot_of_(Pair{edges_.x[edge + 1], edges_.y[edge + 1]});
        leaving[count] = edge;
        reached[count] = to;
        count += to == std::exchange(before, to) ? 0 : 1;
      }
      for (std::size_t k = 0; k < count; at = reached[k++]) {
        const std::uint32_t edge = leaving[k];
        const Slot to = reached[k];
        if (std::abs(to.column - at.column) + std::abs(to.row - at.row) == 1) {
          // The commonest case: the cells of its ends are all that the edge touches.
          touch(at, start, edge + 1, change - (to.row > at.row ? 1 : 0));
          start = edge;
          change = to.row < at.row ? 1 : 0;
        } else {
          if (start < edge) touch(at, start, edge, change);
          cross_cells(edge, at, to);
          start = edge + 1;
          change = 0;
        }
      }
    }
    if (start < end) touch(at, start, end, change);
    count_end(at, 1);
  }

  /// Touches, in each row, the cells from where the edge enters that row to where it leaves.
  void cross_cells(std::uint32_t edge, Slot from, Slot to) {
    const std::int32_t rise = to.row > from.row ? 1 : -1;
    const auto [left, right] = std::minmax({from.column, to.column});
    const std::int32_t low_row = std::min(from.row, to.row), high_row = std::max(from.row, to.row);
    const V2 low = edges_.vertex(edge + (rise > 0 ? 0 : 1));
    const V2 high = edges_.vertex(edge + (rise > 0 ? 1 : 0));
    const V2 step = high - low;
    const bool is_sloped =
        left != right && low_row != high_row && is_finite(step.x) && is_finite(step.y);
    // The interpolation's error is at most 12 u times the larger |x|, where u is 2^-53. The margin
    // is 16 u.
    const double margin = max(abs(low.x), abs(high.x)) * 0x1p-49 + 0x1p-1070;
    const auto x_at_start_of = [&](std::int32_t row) {
      if (!is_sloped || row <= low_row) return low.x;
      if (row > high_row) return high.x;
      return low.x + (raster_.y_borders[row + 1] - low.y) / step.y * step.x;
    };
    const auto column_of = [this](double x) { return slot_of_(Pair{x, 0}).column; };
    std::int32_t row = std::max(low_row, 0);
    for (double enters = x_at_start_of(row); row <= std::min(high_row, rows_ - 1); ++row) {
      std::int32_t first = left, last = right;
      if (is_sloped) {
        const double leaves = x_at_start_of(row + 1);
        first = std::clamp(column_of(min(enters, leaves) - margin), left, right);
        last = std::clamp(column_of(max(enters, leaves) + margin), left, right);
        enters = leaves;
      }
      if (std::cmp_less_equal(touches_left_, last - first)) outcome_ = Outcome::over_budget;
      if (outcome_ != Outcome::built) return;
      touches_left_ -= last - first + 1;
      // A base counts only edges wholly right of the cell, so an edge leaves it at its first cell.
      touch({first, row}, edge, edge + 1, row < high_row ? -rise : 0);
      for (std::int32_t column = first + 1; column <= last; ++column)
        touch({column, row}, edge, edge + 1, 0);
    }
  }

  /// Adds a chain's tail (-1) or head (1) to the bases at the starts of the rows below it. That is
  /// the sum of `above(head) - above(tail)` in docs/cell-index.md, under "Smaller cells".
  void count_end(Slot at, std::int32_t sign) {
    if (at.row < 0 || (at.row < rows_ && at.column >= 0)) return;
    change_rows_from(0, sign);
    change_rows_from(at.row, -sign);
  }

  void touch(Slot at, std::uint32_t first, std::uint32_t end, std::int32_t change) {
    if (at.row < 0 || at.row == rows_ || at.column == columns_) return;
    if (at.column >= 0) return add(at, {polygon_, first, end - first, change});
    change_rows_from(at.row, change);
    change_rows_from(at.row + 1, -change);
  }

  void change_rows_from(std::int32_t row, std::int32_t change) {
    if (change != 0 && row < rows_) add_change(row, change);
  }
  [[gnu::noinline]] void add_change(std::int32_t row, std::int32_t change) {
    add({-1, row}, {polygon_, 0, 0, change});
  }

  void add(Slot at, const Chain& chain) {
    GrowingArray<Piece>& pieces = owner_.pieces_;
    std::uint32_t& last =
        owner_.last_pieces_[static_cast<std::size_t>(at.row) * (columns_ + 1) + (at.column + 1)];
    if (Chain& before = pieces[last].chain;
        (before.polygon == chain.polygon) & (before.end() == chain.first)) {
      before.count += chain.count;
      before.base += chain.base;
      return;
    }
    const auto number = static_cast<std::uint32_t>(pieces.size());
    if (number > max_pieces_ || !pieces.make_room(owner_.heap_, 1)) {
      outcome_ = number > max_pieces_ ? Outcome::over_budget : Outcome::out_of_memory;
      return;
    }
    // Piece 0 stands in for the last piece of an empty list, so that neither case needs a branch.
    pieces[0].next = number;
    pieces.push({chain, pieces[last].next});
    pieces[last].next = number;
    last = number;
  }

  Rasteriser& owner_;
  const Raster& raster_;
  const EdgesView edges_;
  const SlotMap slot_of_;
  const std::int32_t columns_, rows_;
  const std::size_t max_pieces_;
  std::size_t touches_left_;
  std::uint32_t polygon_ = 0;
  Outcome outcome_ = Outcome::built;
};

/// Carries each polygon's base along the rows, and writes the stretches.
class Rasteriser::Sweep {
 public:
  Sweep(const Rasteriser& owner, Raster& out, std::size_t max_runs)
      : owner_(owner),
        pieces_(owner.pieces_.data()),
        out_(out),
        max_runs_(max_runs),
        winding_mask_(region_code::winding_mask(owner.non_zero_)) {}

  /// `storage` has room for three lists of `polygons`.
  [[gnu::flatten]] Outcome run(Base* storage, std::size_t polygons) {
    const std::int32_t columns = out_.table.columns;
    std::span<Base> at_start(storage, 0), bases(storage + polygons, 0);
    spare_ = storage + 2 * polygons;
    const std::uint32_t* lasts = owner_.last_pieces_.data() + 1;
    for (std::int32_t row = 0; row < out_.table.rows; ++row, lasts += columns + 1) {
      if (lasts[-1] != 0) merge<false>(lasts[-1], at_start);
      bases = {bases.data(), at_start.size()};
      for (std::size_t k = 0; k < bases.size(); ++k) bases[k] = at_start[k];
      for (std::int32_t column = 0; column < columns;) {
        const std::int32_t first = column;
        while (column + 8 <= columns && are_eight_empty(lasts + column)) column += 8;
        while (column < columns && lasts[column] == 0) ++column;
        if (column > first && !bases.empty()) add_covered({first, row, column - first}, bases);
        if (column < columns) add_marked({column, row, 1}, lasts[column], bases);
        if (is_out_of_memory_) return Outcome::out_of_memory;
        if (out_.runs > max_runs_) return Outcome::over_budget;
        ++column;
      }
    }
    return Outcome::built;
  }

 private:
  struct Where {
    std::int32_t column, row, length;
  };

  static bool are_eight_empty(const std::uint32_t* lists) {
    const auto two = [lists](int k) {
      return load_unaligned<std::uint64_t>(reinterpret_cast<const std::byte*>(lists + k));
    };
    return (two(0) | two(2) | two(4) | two(6)) == 0;
  }

  void add_covered(Where at, std::span<const Base> bases) {
    if (!open(bases.size())) return;
    for (const Base& base : bases) out_.chains.push({base.polygon, 0, 0, 1});
    // One polygon is named by the entry itself.
    runs_ = bases.size() > 1 ? bases.size() : 0;
    close(at);
  }

  void add_marked(Where at, std::uint32_t last, std::span<Base>& bases) {
    const Box box = out_.box_of(at.column, at.row);
    // No point maps to a cell whose box is empty.
    if (box.low.x == box.high.x || box.low.y == box.high.y) return merge<false>(last, bases);
    std::size_t count = 1;
    for (std::uint32_t k = pieces_[last].next; k != last; k = pieces_[k].next) ++count;
    if (!open(bases.size() + count)) return;
    merge<true>(last, bases);
    close(at);
  }

  bool open(std::size_t chains) {
    first_chain_ = static_cast<std::uint32_t>(out_.chains.size());
    edges_ = runs_ = 0;
    is_out_of_memory_ |=
        !out_.chains.make_room(owner_.heap_, chains) || !out_.stretches.make_room(owner_.heap_, 1);
    return !is_out_of_memory_;
  }

  void close(Where at) {
    const Stretch stretch{at.column,
                          at.row,
                          at.length,
                          first_chain_,
                          static_cast<std::uint32_t>(out_.chains.size()) - first_chain_,
                          edges_,
                          runs_};
    out_.stretches.push(stretch);
    out_.runs += stretch.runs;
    out_.weight += stretch.weight();
  }

  /// Adds a list's changes to `bases`, which holds those that are not 0, by polygon.
  template <bool WritesChains>
  void merge(std::uint32_t last, std::span<Base>& bases) {
    const auto write = [this](const Chain& chain) {
      if (!WritesChains) return;
      out_.chains.push(chain);
      edges_ += chain.count;
      runs_ += chain.runs();
    };
    const Base* old = bases.data();
    const Base* const old_end = old + bases.size();
    Base* kept = spare_;
    const auto keep_those_before = [&](std::uint32_t polygon) {
      for (; old != old_end && old->polygon < polygon; ++old) {
        write({old->polygon, 0, 0, 1});
        *kept++ = *old;
      }
    };
    for (std::uint32_t k = pieces_[last].next; k != 0;) {
      Chain chain = pieces_[k].chain;
      keep_those_before(chain.polygon);
      if (old != old_end && old->polygon == chain.polygon) chain.base += old++->number;
      // The base is carried on to the polygon's last chain.
      for (;;) {
        k = k == last ? 0 : pieces_[k].next;
        const Chain& next = pieces_[k].chain;
        if (next.polygon != chain.polygon) break;
        write({chain.polygon, chain.first, chain.count, 0});
        chain = {next.polygon, next.first, next.count, chain.base + next.base};
      }
      chain.base &= winding_mask_;
      write(chain);
      *kept = {chain.polygon, chain.base};
      kept += chain.base != 0 ? 1 : 0;
    }
    keep_those_before(UINT32_MAX);
    const std::span<Base> merged(spare_, kept);
    spare_ = std::exchange(bases, merged).data();
  }

  const Rasteriser& owner_;
  const Piece* const pieces_;
  Raster& out_;
  const std::size_t max_runs_;
  const std::int32_t winding_mask_;
  Base* spare_ = nullptr;
  /// Of the stretch that is open.
  std::uint32_t first_chain_ = 0, edges_ = 0, runs_ = 0;
  bool is_out_of_memory_ = false;
};

Outcome Rasteriser::run(const CellTable& table, Chains chains, std::size_t max_runs,
                        Raster& out) noexcept {
  out.table = table;
  out.stretches.clear();
  out.chains.clear();
  out.runs = out.weight = 0;
  pieces_.clear();
  last_pieces_.clear();
  const std::size_t lists = static_cast<std::size_t>(table.columns + 1) * table.rows;
  const std::size_t polygons =
      chains.empty() ? 0
                     : std::min<std::size_t>(chains.size(),
                                             chains.back().polygon - chains.front().polygon + 1);
  const auto& [low, high] = table.box;
  if (!list_borders(heap_, table.x, low.x, high.x, table.columns, out.x_borders) ||
      !list_borders(heap_, table.y, low.y, high.y, table.rows, out.y_borders) ||
      !pieces_.make_room(heap_, chains.size() + 1) || !last_pieces_.make_room(heap_, lists) ||
      !bases_.make_room(heap_, 3 * polygons))
    return Outcome::out_of_memory;
  std::fill_n(last_pieces_.data(), lists, 0);
  // No chain has this polygon.
  pieces_.push({{UINT32_MAX, 0, 0, 0}, 0});

  const Outcome outcome = Walk(*this, out, max_runs).follow(chains);
  if (outcome != Outcome::built) return outcome;
  if (!out.chains.make_room(heap_, pieces_.size())) return Outcome::out_of_memory;
  return Sweep(*this, out, max_runs).run(bases_.data(), polygons);
}

}  // namespace sameside::build
