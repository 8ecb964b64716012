#include "index/cell_builder.hpp"

#include <algorithm>
#include <bit>

#include "core/region_code.hpp"
#include "index/edge_cells.hpp"
#include "index/edge_runs.hpp"
#include "index/grid_plan.hpp"

namespace sameside::index {
namespace {

class CellBuilder {
 public:
  CellBuilder(const ClosedRings& rings, const Grid& grid, CellStorage& out)
      : rings_(rings), grid_(grid), out_(out) {}

  Outcome build(std::size_t max_bytes) {
    const Heap& heap = rings_.heap;
    const std::size_t words = (grid_.cell_count() + cells_per_word - 1) / cells_per_word;
    if (!out_.states.allocate(heap, words) || !out_.ranks.allocate(heap, words))
      return Outcome::out_of_memory;
    out_.view = {grid_,           out_.states.data(), out_.ranks.data(),   nullptr,
                 rings_.x.data(), rings_.y.data(),    rings_.view.non_zero};
    const std::size_t touches = mark_cells();
    run_count_ = rank_cells();

    const std::size_t fixed_bytes = out_.states.bytes() + out_.ranks.bytes();
    const std::size_t affordable = (max_bytes - std::min(max_bytes, fixed_bytes)) / sizeof(EdgeRun);
    const std::size_t capacity = std::min({touches, affordable, std::size_t{UINT32_MAX}});
    if (run_count_ > capacity) return Outcome::over_budget;
    if (!runs_.allocate(heap, capacity)) return Outcome::out_of_memory;
    std::fill_n(runs_.data(), run_count_, EdgeRun{});
    list_edges();
    if (run_count_ > capacity) return Outcome::over_budget;
    fill_cells();

    if (!out_.runs.allocate(heap, run_count_)) return Outcome::out_of_memory;
    std::copy_n(runs_.data(), run_count_, out_.runs.data());
    out_.view.runs = out_.runs.data();
    return Outcome::built;
  }

 private:
  template <class Visit>
  void for_each_edge(Visit visit) const {
    rings_.edges.for_each_edge([&](std::uint32_t edge) {
      visit(edge, GridVertex(grid_, rings_.edges.vertex(edge)),
            GridVertex(grid_, rings_.edges.vertex(edge + 1)));
    });
  }

  /// Returns how many pairs of an edge and a cell there are.
  std::size_t mark_cells() {
    std::uint64_t* states = out_.states.data();
    std::fill_n(states, out_.states.size(), 0);
    std::size_t touches = 0;
    for_each_edge([&](std::uint32_t /*edge*/, const GridVertex& tail, const GridVertex& head) {
      for_each_row_span(tail, head, [&](std::int32_t row, std::int32_t first, std::int32_t last) {
        const std::uint32_t row_start = row * grid_.columns();
        for (std::uint32_t cell = row_start + first; cell <= row_start + last; ++cell) {
          states[cell / cells_per_word] |= std::uint64_t{cell_state::marked}
                                           << (cell % cells_per_word * 2);
        }
        touches += last - first + 1;
      });
    });
    return touches;
  }

  /// Returns how many cells are marked.
  std::uint32_t rank_cells() {
    std::uint32_t marked = 0;
    for (std::size_t word = 0; word < out_.states.size(); ++word) {
      out_.ranks[word] = marked;
      marked += count_bits(out_.states[word]);
    }
    return marked;
  }

  /// Leaves in each `base` how it differs from that of the cell before.
  void list_edges() {
    for_each_edge([&](std::uint32_t number, const GridVertex& tail, const GridVertex& head) {
      const GridEdge edge{number, {tail.column, tail.row}, {head.column, head.row}};
      for_each_row_span(tail, head, [&](std::int32_t row, std::int32_t first, std::int32_t last) {
        EdgeRun* run = &runs_[out_.view.first_run(row * grid_.columns() + first)];
        // From here on the edge is not wholly to the right, so leaves the base.
        run->base -= edge.rise_past(row);
        for (std::int32_t column = first; column <= last; ++column, ++run) {
          if (run->edges == 0 || !edge.fits(*run)) start_run(*run, number);
          edge.add_to(*run, {column, row});
        }
      });
    });
  }

  /// Empties a cell's first run, moving what it held down the chain.
  void start_run(EdgeRun& run, std::uint32_t edge) {
    if (run.edges != 0) {
      if (run_count_ < runs_.size()) runs_[run_count_] = run;
      run.next = static_cast<std::uint32_t>(run_count_++);
    }
    run = {edge, {run.next}, run.base, 0, 0, 0};
  }

  /// Sums the bases, and gives the unmarked cells after each marked one its fill. Rings are closed,
  /// so the sum is back at zero by each row's rim, and one sweep serves all rows.
  void fill_cells() {
    const std::int32_t fills = region_code::winding_mask(rings_.view.non_zero);
    EdgeRun* run = runs_.data();
    std::int32_t winding = 0;
    for (std::size_t word = 0; word < out_.states.size(); ++word) {
      const std::uint64_t marks = out_.states[word];
      std::uint64_t filled = (winding & fills) != 0 ? ~std::uint64_t{0} : 0;
      for (std::uint64_t rest = marks; rest != 0; rest &= rest - 1, ++run) {
        run->base = winding += run->base;
        const std::uint64_t onward = ~std::uint64_t{0} << std::countr_zero(rest);
        filled = (filled & ~onward) | ((winding & fills) != 0 ? onward : 0);
      }
      out_.states[word] = marks | (filled & inside_bits & ~(marks >> 1));
    }
  }

  const ClosedRings& rings_;
  const Grid grid_;
  CellStorage& out_;
  HeapArray<EdgeRun> runs_;
  std::size_t run_count_ = 0;
};

}  // namespace

bool build_cells(const ClosedRings& rings, double wanted_cells, std::size_t max_bytes,
                 CellStorage& out) noexcept {
  const GridCosts costs = even_grid_costs(rings);
  const Box& box = rings.view.box;
  const double affordable = costs.affordable_cells(0.95 * static_cast<double>(max_bytes));
  // The costs are an estimate: edges along cell borders can need more.
  for (double cells = std::min(wanted_cells, affordable);; cells /= 2) {
    const Vec2<double> slots = costs.slots(cells, max_slots - 1);
    const Grid grid{even_axis(box.low.x, box.high.x, slots.x),
                    even_axis(box.low.y, box.high.y, slots.y)};
    const Outcome outcome = CellBuilder(rings, grid, out).build(max_bytes);
    if (outcome != Outcome::over_budget) return outcome == Outcome::built;
  }
}

}  // namespace sameside::index
