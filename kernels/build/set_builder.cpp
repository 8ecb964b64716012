#include "build/set_builder.hpp"

#include <algorithm>
#include <span>

#include "base/numbers.hpp"
#include "base/region_code.hpp"
#include "build/edge_runs.hpp"
#include "build/grid_plan.hpp"
#include "build/set_costs.hpp"

namespace sameside::build {
namespace {

/// As in edge_cells.hpp, for axes that are cut at given coordinates.
template <class Visit>
void for_each_row_span(const SetIndex& grid, const GridEdge& edge, Vec2<double> tail,
                       Vec2<double> head, Visit visit) {
  const auto [left, right] = std::minmax({edge.tail.column, edge.head.column});
  const auto [low_row, high_row] = std::minmax({edge.tail.row, edge.head.row});
  if (tail.y > head.y) std::swap(tail, head);
  const Vec2<double> step = head - tail;
  if (low_row == high_row || left == right || !is_finite(step.x) || !is_finite(step.y)) {
    for (std::int32_t row = low_row; row <= high_row; ++row) visit(row, left, right);
    return;
  }
  // The interpolation's error is at most 12 u times the larger |x|, where u is 2^-53. The margin is
  // 16 u.
  const double margin = max(abs(tail.x), abs(head.x)) * 0x1p-49 + 0x1p-1070;
  const auto column_at = [&](double x) {
    return static_cast<std::int32_t>(
        grid.x.slot(std::clamp(x, min(tail.x, head.x), max(tail.x, head.x))));
  };
  double enters = tail.x;
  for (std::int32_t row = low_row; row <= high_row; ++row) {
    const double leaves =
        row == high_row ? head.x : tail.x + (grid.y.cuts[row] - tail.y) / step.y * step.x;
    visit(row, column_at(min(enters, leaves) - margin), column_at(max(enters, leaves) + margin));
    enters = leaves;
  }
}

EdgeRun empty_run(std::uint32_t first, std::uint32_t polygon) {
  EdgeRun run{};
  run.first = first;
  run.link = polygon;
  return run;
}

struct PolygonWinding {
  std::uint32_t polygon;
  std::int32_t number;
};

class SetBuilder {
 public:
  SetBuilder(const ClosedRings& rings, const SetView& set, SetStorage& out)
      : rings_(rings),
        heap_(rings.heap),
        edges_(rings.edges),
        set_(set),
        out_(out),
        grid_(out.view) {}

  Outcome build(std::size_t max_bytes) {
    const std::size_t words =
        std::size_t{out_.x.view.outer_slot + 1} * (out_.y.view.outer_slot + 1) / 32 + 1;
    if (!out_.words.allocate(heap_, words)) return Outcome::out_of_memory;
    out_.view = {out_.x.view, out_.y.view, out_.words.data(), nullptr, nullptr, runs_view(rings_)};
    const std::size_t most_runs =
        std::min<std::size_t>(max_bytes / sizeof(EdgeRun), UINT32_MAX - 1);
    const std::size_t touches = mark_cells(most_runs * edges_per_run);
    if (touches > most_runs * edges_per_run) return Outcome::over_budget;
    const std::size_t stretches = rank_cells() + 1;

    out_.runs = {};
    if (!out_.owners.allocate(heap_, stretches) || !out_.starts.allocate(heap_, stretches + 1))
      return Outcome::out_of_memory;
    const std::size_t capacity =
        std::min((max_bytes - std::min(max_bytes, out_.bytes())) / sizeof(EdgeRun), most_runs);
    if (!listed_.allocate(heap_, std::min(touches, capacity)) ||
        !stretches_.allocate(heap_, listed_.size()))
      return Outcome::out_of_memory;
    if (!list_edges()) return Outcome::over_budget;
    if (!sort_by_stretch() || !listed_.allocate(heap_, capacity) ||
        !windings_.allocate(heap_, 2 * set_.polygon_count))
      return Outcome::out_of_memory;
    if (!sweep()) return Outcome::over_budget;

    if (!out_.runs.allocate(heap_, run_count_)) return Outcome::out_of_memory;
    std::copy_n(listed_.data(), run_count_, out_.runs.data());
    out_.view.owners = out_.owners.data();
    out_.view.starts = out_.starts.data();
    out_.view.edges.runs = out_.runs.data();
    return Outcome::built;
  }

 private:
  /// Calls `visit(polygon, edge, row, first_column, last_column)` for as long as `goes_on`.
  template <class Visit>
  void for_each_edge_row(const bool& goes_on, Visit visit) const {
    const auto cell_of = [&](Vec2<double> v) {
      return Cell{static_cast<std::int32_t>(grid_.x.slot(v.x)),
                  static_cast<std::int32_t>(grid_.y.slot(v.y))};
    };
    GridEdge edge{no_edge - 1, {}, {}};
    for (std::uint32_t polygon = 0; polygon < set_.polygon_count; ++polygon) {
      edges_.for_each_edge(
          set_.first_rings[polygon], set_.first_rings[polygon + 1], [&](std::uint32_t number) {
            if (!goes_on) return;
            const Vec2<double> tail = edges_.vertex(number);
            const Vec2<double> head = edges_.vertex(number + 1);
            edge = {number, number == edge.number + 1 ? edge.head : cell_of(tail), cell_of(head)};
            for_each_row_span(grid_, edge, tail, head,
                              [&](auto... span) { visit(polygon, edge, span...); });
          });
    }
  }

  /// Returns how many pairs of an edge and a cell there are, stopping once past `limit`.
  std::size_t mark_cells(std::size_t limit) {
    MarkWord* words = out_.words.data();
    std::fill_n(words, out_.words.size(), MarkWord{});
    std::size_t touches = 0;
    bool goes_on = true;
    for_each_edge_row(goes_on, [&](std::uint32_t /*polygon*/, const GridEdge& /*edge*/,
                                   std::int32_t row, std::int32_t first, std::int32_t last) {
      const std::uint32_t row_start = row * grid_.columns();
      for (std::uint32_t cell = row_start + first; cell <= row_start + last; ++cell)
        words[cell / 32].marks |= 1U << (cell % 32);
      touches += last - first + 1;
      goes_on = touches <= limit;
    });
    return touches;
  }

  /// Returns how many cells are marked.
  std::uint32_t rank_cells() {
    std::uint32_t marked = 0;
    for (MarkWord& word : std::span(out_.words.data(), out_.words.size())) {
      marked += count_bits(word.marks);
      word.marked_through = marked;
    }
    return marked;
  }

  /// Lists runs in the order of their edges, and counts them by stretch in `starts`. Each `base`
  /// holds the change to its polygon's winding number from the cell before. False if they do not
  /// fit.
  bool list_edges() {
    // Until the sweep, this holds each stretch's latest run.
    auto* latest = reinterpret_cast<std::uint32_t*>(out_.owners.data());
    std::uint32_t* counts = out_.starts.data();
    std::fill_n(counts, out_.starts.size(), 0);
    bool fits = true;
    for_each_edge_row(fits, [&](std::uint32_t polygon, const GridEdge& edge, std::int32_t row,
                                std::int32_t first, std::int32_t last) {
      std::uint32_t stretch = grid_.stretch(row * grid_.columns() + first);
      for (std::int32_t column = first; column <= last && fits; ++column, ++stretch) {
        if (counts[stretch] == 0 || listed_[latest[stretch]].link != polygon ||
            edge.number - listed_[latest[stretch]].first >= edges_per_run) {
          fits = run_count_ < listed_.size();
          if (!fits) return;
          ++counts[stretch];
          latest[stretch] = run_count_;
          stretches_[run_count_] = stretch;
          listed_[run_count_++] = empty_run(edge.number, polygon);
        }
        EdgeRun& run = listed_[latest[stretch]];
        add_edge(run, edge.number, edge.masks_in({column, row}));
        if (column == first) run.base -= edge.rise_past(row);
      }
    });
    return fits;
  }

  /// A counting sort, which keeps each stretch's runs ordered by polygon. Leaves in `starts` where
  /// each stretch's runs end.
  bool sort_by_stretch() {
    if (!sorted_.allocate(heap_, run_count_)) return false;
    std::uint32_t total = 0;
    for (std::uint32_t& start : std::span(out_.starts.data(), out_.starts.size()))
      total += std::exchange(start, total);
    for (std::uint32_t i = 0; i < run_count_; ++i)
      sorted_[out_.starts[stretches_[i]]++] = listed_[i];
    return true;
  }

  /// Carries each polygon's winding number from cell to cell. False if the runs do not fit.
  bool sweep() {
    std::span<PolygonWinding> before(windings_.data(), 0);
    PolygonWinding* spare = windings_.data() + set_.polygon_count;
    std::uint32_t first = 0;
    run_count_ = 0;
    for (std::size_t stretch = 0; stretch < out_.owners.size(); ++stretch) {
      const std::uint32_t end = std::exchange(out_.starts[stretch], run_count_);
      if (!merge({sorted_.data() + first, end - first}, before, spare)) return false;
      out_.owners[stretch] = before.empty() ? owner::none
                                            : owner::only(before[0].polygon) +
                                                  (before.size() > 1 ? owner::maybe_more : 0);
      first = end;
    }
    out_.starts[out_.owners.size()] = run_count_;
    return true;
  }

  /// Writes one stretch's runs, and replaces `filled` by the polygons that have a filled base
  /// there.
  bool merge(std::span<const EdgeRun> touching, std::span<PolygonWinding>& filled,
             PolygonWinding*& spare) {
    const std::int32_t winding_mask = region_code::winding_mask(set_.non_zero);
    const PolygonWinding* old = filled.data();
    const PolygonWinding* const old_end = old + filled.size();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < touching.size() || old != old_end;) {
      const bool continues =
          old != old_end && (i == touching.size() || old->polygon <= touching[i].link);
      PolygonWinding winding = continues ? *old++ : PolygonWinding{touching[i].link, 0};
      const std::uint32_t first_run = run_count_;
      for (; i < touching.size() && touching[i].link == winding.polygon; ++i) {
        winding.number += touching[i].base;
        if (!append(touching[i])) return false;
      }
      if (run_count_ == first_run && !append(empty_run(0, winding.polygon))) return false;
      listed_[run_count_ - 1].is_last = 1;
      listed_[first_run].base = winding.number &= winding_mask;
      if (winding.number != 0) spare[kept++] = winding;
    }
    filled = {std::exchange(spare, filled.data()), kept};
    return true;
  }

  bool append(EdgeRun run) {
    if (run_count_ == listed_.size()) return false;
    run.base = 0;
    listed_[run_count_++] = run;
    return true;
  }

  const ClosedRings& rings_;
  const Heap& heap_;
  const EdgesView& edges_;
  const SetView& set_;
  SetStorage& out_;
  const SetIndex& grid_;
  HeapArray<EdgeRun> listed_;
  HeapArray<std::uint32_t> stretches_;
  HeapArray<EdgeRun> sorted_;
  HeapArray<PolygonWinding> windings_;
  std::uint32_t run_count_ = 0;
};

}  // namespace

bool build_set_cells(const ClosedRings& rings, const SetView& set, double wanted_bytes,
                     std::size_t max_bytes, SetStorage& out) noexcept {
  AxisSample x;
  AxisSample y;
  if (!x.take(rings, &Vec2<double>::x) || !y.take(rings, &Vec2<double>::y)) return false;
  const GridCosts costs(x, y);
  const double spare_bytes = std::max(wanted_bytes - fixed_run_bytes(rings.view), 0.0);
  // More cells than this cost more in cache misses than they save.
  const double useful_cells = 12 * static_cast<double>(rings.view.vertex_count) + 16384;
  // The costs are an estimate, and leave out polygons that cover one another.
  for (double cells = std::min(costs.affordable_cells(spare_bytes), useful_cells);; cells /= 2) {
    const Vec2<double> slots = costs.slots(cells);
    if (!x.cut(rings.heap, slots.x, out.x) || !y.cut(rings.heap, slots.y, out.y)) return false;
    const Outcome outcome = SetBuilder(rings, set, out).build(max_bytes);
    if (outcome != Outcome::over_budget) return outcome == Outcome::built;
  }
}

}  // namespace sameside::build
