#include "build/cell_builder.hpp"

#include <algorithm>
#include <span>

#include "base/region_code.hpp"
#include "build/edge_cells.hpp"
#include "build/grid_plan.hpp"

namespace sameside::build {
namespace {

/// One edge in one cell.
struct Touch {
  /// The cell's number as if every tile had cells. `mark_cells` renumbers it.
  std::uint32_t cell;
  std::uint32_t edge;
  /// Bytes 0 to 2 are `GridEdge::masks_in`. Byte 3 is the signed change to the base from the cell
  /// before.
  std::uint32_t effects;
};
static_assert(std::uint64_t{max_tiles} << 2 * max_depth <= UINT32_MAX);

class CellBuilder {
 public:
  CellBuilder(const ClosedRings& rings, const Grid& grid, CellStorage& out)
      : rings_(rings), grid_(grid), out_(out) {}

  Outcome build(std::size_t max_touches, std::size_t max_bytes) {
    const Heap& heap = rings_.heap;
    const std::uint32_t depth = grid_.depth();
    if (!touches_.allocate(heap, max_touches)) return Outcome::out_of_memory;
    if (!list_touches()) return Outcome::over_budget;

    if (!out_.tiles.allocate(heap, grid_.tile_count())) return Outcome::out_of_memory;
    for (const Touch& touch : touches()) out_.tiles.mark(touch.cell >> depth);
    const std::size_t cell_count = std::size_t{out_.tiles.rank_marks()} << depth;
    const std::size_t fixed_bytes = out_.tiles.bytes() + CodeStorage::bytes_for(cell_count);
    if (fixed_bytes > max_bytes) return Outcome::over_budget;

    if (!out_.cells.allocate(heap, cell_count)) return Outcome::out_of_memory;
    out_.view = {grid_, out_.tiles.view(), out_.cells.view(), runs_view(rings_)};
    mark_cells();
    run_count_ = out_.cells.rank_marks();

    const std::size_t capacity = std::min(
        {touch_count_, (max_bytes - fixed_bytes) / sizeof(EdgeRun), std::size_t{UINT32_MAX}});
    if (run_count_ > capacity) return Outcome::over_budget;
    if (!runs_.allocate(heap, capacity)) return Outcome::out_of_memory;
    if (!list_runs()) return Outcome::over_budget;
    touches_ = {};
    fill();

    if (!out_.runs.allocate(heap, run_count_)) return Outcome::out_of_memory;
    std::copy_n(runs_.data(), run_count_, out_.runs.data());
    out_.view.edges.runs = out_.runs.data();
    return Outcome::built;
  }

 private:
  /// Walks the edges, which is the only geometry of the build. False if the touches do not fit.
  [[gnu::flatten]] bool list_touches() {
    const Grid grid = grid_;
    const EdgesView edges = rings_.edges;
    const auto row_offset = [&grid](std::uint32_t row) {
      const std::uint32_t tiles = row >> grid.y_depth;
      return ((tiles * grid.x.outer_slot << grid.y_depth) + row) << grid.x_depth;
    };
    const auto column_offset = [&grid, skip = (1U << grid.depth()) -
                                              (1U << grid.x_depth)](std::uint32_t column) {
      return (column >> grid.x_depth) * skip + column;
    };
    // The base counts only edges wholly right of a cell, so an edge is subtracted at its first cell
    // in the row.
    const auto touch_of = [&](const GridEdge& edge, Cell cell, bool is_first) {
      const auto change = static_cast<std::uint32_t>(is_first ? -edge.rise_past(cell.row) : 0);
      return Touch{row_offset(cell.row) + column_offset(cell.column), edge.number,
                   edge.masks_in(cell) | change << 24};
    };
    Touch* next = touches_.data();
    const Touch* const end = next + touches_.size();
    // If most edges stay in one cell, a branch on that predicts well.
    const bool seldom_moves = touches_.size() < rings_.view.vertex_count * 2;
    bool fits = true;
    for (std::size_t ring = 0; ring < edges.ring_count; ++ring) {
      GridVertex tail(grid, edges.vertex(edges.offsets[ring]));
      edges.for_each_edge(ring, ring + 1, [&](std::uint32_t number) {
        if (!fits) return;
        const GridVertex head(grid, edges.vertex(number + 1));
        const GridEdge edge{number, {tail.column, tail.row}, {head.column, head.row}};
        const std::int32_t moves =
            std::abs(head.column - tail.column) + std::abs(head.row - tail.row);
        if (moves <= 1 && end - next >= 2) {
          // The commonest edges, without a loop: the cells of their ends are all that they touch.
          next[0] = touch_of(edge, edge.tail, true);
          if (!seldom_moves || moves != 0) next[1] = touch_of(edge, edge.head, true);
          next += 1 + moves;
          tail = head;
          return;
        }
        for_each_row_span(tail, head, [&](std::int32_t row, std::int32_t first, std::int32_t last) {
          for (std::int32_t column = first; column <= last; ++column) {
            if (next == end) {
              fits = false;
              return;
            }
            *next++ = touch_of(edge, {column, row}, column == first);
          }
        });
        tail = head;
      });
    }
    touch_count_ = next - touches_.data();
    return fits;
  }

  [[nodiscard]] std::span<Touch> touches() const { return {touches_.data(), touch_count_}; }

  void mark_cells() {
    const CellIndex index = out_.view;
    const std::uint32_t depth = grid_.depth();
    for (Touch& touch : touches()) {
      touch.cell = index.first_cell(touch.cell >> depth) | (touch.cell & ((1U << depth) - 1));
    }
    for (const Touch& touch : touches()) out_.cells.mark(touch.cell);
  }

  /// Leaves in each cell's `base` how it differs from that of the cell before. False if the runs do
  /// not fit.
  bool list_runs() {
    const CodeTable cells = out_.view.cells;
    EdgeRun* const runs = runs_.data();
    std::fill_n(runs, run_count_, EdgeRun{no_edge, 0, 0, 0, 0, 0, 0});
    for (const Touch touch : touches()) {
      EdgeRun& run = runs[cells.rank(touch.cell)];
      // Sets `first` to this edge if it is still `no_edge`, without a branch.
      run.first &= touch.edge | -static_cast<std::uint32_t>(run.first != no_edge);
      if (touch.edge - run.first >= edges_per_run) {
        // What the cell's first run held moves down the chain.
        if (run_count_ == runs_.size()) return false;
        (runs[run_count_] = run).base = 0;
        run = {touch.edge, static_cast<std::uint32_t>(run_count_++), run.base, 0, 0, 0, 0};
      }
      run.base += static_cast<std::int32_t>(touch.effects) >> 24;
      add_edge(run, touch.edge, touch.effects & 0xffffff);
    }
    return true;
  }

  /// Sums the bases along each row of cells, and gives what is unmarked the fill of the marked cell
  /// before it. Rings are closed, so each sum is back at zero when its row ends.
  void fill() {
    const std::int32_t winding_mask = region_code::winding_mask(rings_.view.non_zero);
    const auto filled = [winding_mask](std::int32_t winding) {
      return (winding & winding_mask) != 0;
    };
    const std::uint32_t rows = 1U << grid_.y_depth, x_depth = grid_.x_depth;
    std::int32_t windings[1U << max_depth];
    std::fill_n(windings, rows, 0);
    CodeStorage& cells = out_.cells;
    // Each row of a tile turns its fill on where it starts, and off again where it ends.
    const auto toggle_rows = [&](std::size_t first) {
      for (std::uint32_t row = 0; row < rows; ++row, first += std::size_t{1} << x_depth)
        cells.toggle_from(first, filled(windings[row]));
    };
    EdgeRun* run = runs_.data();
    std::size_t first = 0;
    out_.tiles.for_each_marked(0, grid_.tile_count(), [&](std::size_t tile) {
      out_.tiles.toggle_from(tile, filled(windings[0]));
      toggle_rows(first);
      cells.for_each_marked(first, first + (rows << x_depth), [&](std::size_t cell) {
        std::int32_t& winding = windings[(cell - first) >> x_depth];
        cells.toggle_from(cell, filled(winding) != filled(winding + run->base));
        run->base = winding += run->base;
        ++run;
      });
      toggle_rows(first + (1U << x_depth));
      out_.tiles.toggle_from(tile, filled(windings[0]));
      first += rows << x_depth;
    });
    out_.tiles.apply_toggles();
    cells.apply_toggles();
  }

  const ClosedRings& rings_;
  const Grid grid_;
  CellStorage& out_;
  HeapArray<Touch> touches_;
  HeapArray<EdgeRun> runs_;
  std::size_t touch_count_ = 0;
  std::size_t run_count_ = 0;
};

}  // namespace

Outcome build_cells(const ClosedRings& rings, double crossings, std::size_t max_bytes,
                    CellStorage& out) noexcept {
  const GridPlan plan(rings);
  // The plan is an estimate: edges along cell borders or crowded together can need more.
  for (double tried = infinity;;) {
    const Grid grid = plan.finest(crossings, static_cast<double>(max_bytes));
    if (plan.crossings(grid) == tried) return Outcome::over_budget;
    tried = plan.crossings(grid);
    const std::size_t max_touches = rings.view.vertex_count + static_cast<std::size_t>(2 * tried);
    const Outcome outcome = CellBuilder(rings, grid, out).build(max_touches + 64, max_bytes);
    if (outcome != Outcome::over_budget) return outcome;
    out = {};
    crossings = 0.9 * tried;
  }
}

}  // namespace sameside::build
