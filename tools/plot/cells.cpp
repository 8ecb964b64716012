// The one file of the command that reads the library's internals.
#include "plot/cells.hpp"

#include <algorithm>

#include "api/shapes.hpp"
#include "base/region_code.hpp"
#include "layout/cell_index.hpp"
#include "layout/set_index.hpp"
#include "plot/palette.hpp"

namespace sameside::plot {
namespace {

std::vector<double> borders(const GridAxis& axis, std::uint32_t depth) {
  std::vector<double> all;
  for (std::uint32_t cell = 0; cell <= axis.outer_slot << depth; ++cell)
    all.push_back(axis.coordinate_at(static_cast<double>(cell) / (1U << depth)));
  return all;
}

std::vector<double> borders(const CutAxis& axis) {
  std::vector<double> all{axis.bins.coordinate_at(0)};
  all.insert(all.end(), axis.cuts, axis.cuts + axis.outer_slot - 1);
  all.push_back(axis.bins.coordinate_at(axis.bins.outer_slot));
  return all;
}

CellState state_in(const CodeTable& table, std::size_t at) {
  if (table.is_marked(at)) return CellState::marked;
  return table.entries[at] == region_code::filled ? CellState::inside : CellState::outside;
}

/// The slots that one column or row of pixels stands for.
struct Strip {
  std::uint32_t first = 0, end = 0;
  /// How much its grid line, if any, darkens it.
  double line = 0;
};

/// `borders` are in pixels from the frame's side, ascending.
std::vector<Strip> strips(const std::vector<double>& borders, std::uint32_t tile, double pixels) {
  constexpr double least_lined_width = 4;
  const auto line_at = [&](std::uint32_t slot) {
    const auto is_wide = [&](std::uint32_t slots) {
      return borders[slot + slots] - borders[slot] >= least_lined_width;
    };
    if (tile > 1 && slot % tile == 0 && is_wide(tile)) return 0.3;
    return is_wide(1) ? 0.1 : 0;
  };
  std::vector<Strip> all(static_cast<std::size_t>(pixels));
  for (std::uint32_t slot = 0; slot + 1 < borders.size(); ++slot) {
    const double from = std::round(borders[slot]);
    const double to = std::max(std::round(borders[slot + 1]), from + 1);
    const auto end = static_cast<std::size_t>(std::clamp(to, 0.0, pixels));
    for (auto i = static_cast<std::size_t>(std::clamp(from, 0.0, pixels)); i < end; ++i) {
      if (all[i].end == 0) all[i].first = slot;
      all[i].end = slot + 1;
      if (static_cast<double>(i) == from) all[i].line = std::max(all[i].line, line_at(slot));
    }
  }
  return all;
}

/// Calls `visit(state, count)` for the cells in both strips, a tile at a time where they are alike.
template <class Visit>
void for_each_state(const Cells& cells, const Strip& columns, const Strip& rows, Visit visit) {
  const auto tile_end = [](std::uint32_t slot, std::uint32_t tile, const Strip& strip) {
    return std::min((slot / tile + 1) * tile, strip.end);
  };
  for (std::uint32_t y = rows.first, top = 0; y < rows.end; y = top) {
    top = tile_end(y, cells.tile_rows, rows);
    for (std::uint32_t x = columns.first, right = 0; x < columns.end; x = right) {
      right = tile_end(x, cells.tile_columns, columns);
      const std::uint32_t width = right - x, count = width * (top - y);
      if (const CellState state = cells.tile_state(x, y); state != CellState::marked) {
        visit(state, count);
        continue;
      }
      for (std::uint32_t k = 0; k < count; ++k) visit(cells.state(x + k % width, y + k / width), 1);
    }
  }
}

}  // namespace

std::optional<Cells> cells_of(const Polygon& polygon) {
  if (polygon.index_kind() == IndexKind::none) return std::nullopt;
  const CellIndex* index = &detail::data_of(polygon).cells.view;
  const Grid grid = index->grid;
  const std::uint32_t columns = 1U << grid.x_depth, rows = 1U << grid.y_depth;
  const auto tile_of = [=](std::uint32_t x, std::uint32_t y) {
    return y / rows * grid.columns() + x / columns;
  };
  const auto tile_state = [=](std::uint32_t x, std::uint32_t y) {
    return state_in(index->tiles, tile_of(x, y));
  };
  const auto state = [=](std::uint32_t x, std::uint32_t y) {
    if (tile_state(x, y) != CellState::marked) return tile_state(x, y);
    return state_in(index->cells,
                    index->first_cell(tile_of(x, y)) + y % rows * columns + x % columns);
  };
  return Cells{borders(grid.x, grid.x_depth),
               borders(grid.y, grid.y_depth),
               state,
               columns,
               rows,
               tile_state};
}

std::optional<Cells> cells_of(const PolygonSet& set) {
  const SetIndex* index = detail::data_of(set).view.index;
  if (index == nullptr) return std::nullopt;
  return Cells{
      borders(index->x), borders(index->y), [index](std::uint32_t column, std::uint32_t row) {
        const std::uint32_t cell = row * index->columns() + column;
        if (index->is_marked(cell)) return CellState::marked;
        return index->owners[index->stretch(cell)] < 0 ? CellState::outside : CellState::inside;
      }};
}

std::array<std::uint64_t, 3> Cells::counts() const {
  std::array<std::uint64_t, 3> counts{};
  const auto whole = [](const std::vector<double>& borders) {
    return Strip{0, static_cast<std::uint32_t>(borders.size() - 1)};
  };
  for_each_state(*this, whole(x_borders), whole(y_borders),
                 [&](CellState each, std::uint32_t count) {
                   counts[static_cast<std::size_t>(each)] += count;
                 });
  return counts;
}

Colour colour_of(CellState state) {
  if (state == CellState::marked) return palette::marked_cell;
  return state == CellState::inside ? palette::inside_cell : palette::outside_cell;
}

Image draw_cells(const Cells& cells, const View& view) {
  std::vector<double> across, up;
  for (const double x : cells.x_borders) across.push_back(view.pixel({x, 0}).x - view.frame.low.x);
  for (const double y : cells.y_borders) up.push_back(view.frame.high.y - view.pixel({0, y}).y);
  const std::vector<Strip> columns = strips(across, cells.tile_columns, view.frame.width());
  std::vector<Strip> rows = strips(up, cells.tile_rows, view.frame.height());
  std::reverse(rows.begin(), rows.end());

  Image image{view.frame, {}};
  for (const Strip& row : rows) {
    for (const Strip& column : columns) {
      CellState state = CellState::outside;
      for_each_state(cells, column, row, [&](CellState each, std::uint32_t /*count*/) {
        state = std::max(state, each);
      });
      const double line = std::max(row.line, column.line);
      const bool is_in_grid = row.end > 0 && column.end > 0;
      image.pixels.push_back(is_in_grid ? to_pixel(mix(colour_of(state), palette::ink, line)) : 0);
    }
  }
  return image;
}

}  // namespace sameside::plot
