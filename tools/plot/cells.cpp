// The one file of the command that reads the library's internals.
#include "plot/cells.hpp"

#include <algorithm>

#include "api/shapes.hpp"
#include "core/cell_index.hpp"
#include "core/set_index.hpp"
#include "plot/palette.hpp"

namespace sameside::plot {
namespace {

/// Truncation rounds towards zero, so the first slot also takes the positions from -1.
double border(const GridAxis& axis, std::uint32_t slot) {
  return axis.origin + (slot == 0 ? -1.0 : slot) / axis.scale;
}

std::vector<double> borders(const GridAxis& axis) {
  std::vector<double> all;
  for (std::uint32_t slot = 0; slot <= axis.rim; ++slot) all.push_back(border(axis, slot));
  return all;
}

std::vector<double> borders(const CutAxis& axis) {
  std::vector<double> all{border(axis.bins, 0)};
  all.insert(all.end(), axis.cuts, axis.cuts + axis.rim - 1);
  all.push_back(border(axis.bins, axis.bins.rim));
  return all;
}

/// The slots that one column or row of pixels stands for.
struct Strip {
  std::uint32_t first = 0, end = 0;
  bool has_grid_line = false;
};

/// `borders` are in pixels from the frame's side, ascending.
std::vector<Strip> strips(const std::vector<double>& borders, double pixels) {
  constexpr double least_lined_width = 4;
  std::vector<Strip> all(static_cast<std::size_t>(pixels));
  for (std::uint32_t slot = 0; slot + 1 < borders.size(); ++slot) {
    const double from = std::round(borders[slot]);
    const double to = std::max(std::round(borders[slot + 1]), from + 1);
    const auto end = static_cast<std::size_t>(std::clamp(to, 0.0, pixels));
    for (auto i = static_cast<std::size_t>(std::clamp(from, 0.0, pixels)); i < end; ++i) {
      if (all[i].end == 0) all[i].first = slot;
      all[i].end = slot + 1;
      all[i].has_grid_line =
          static_cast<double>(i) == from && borders[slot + 1] - borders[slot] >= least_lined_width;
    }
  }
  return all;
}

}  // namespace

std::optional<Cells> cells_of(const Polygon& polygon) {
  if (polygon.index_kind() == IndexKind::none) return std::nullopt;
  const CellIndex* index = &detail::data_of(polygon).cells.view;
  return Cells{borders(index->grid.x), borders(index->grid.y),
               [index](std::uint32_t column, std::uint32_t row) {
                 const std::uint32_t state = index->state(row * index->grid.columns() + column);
                 if ((state & cell_state::marked) != 0) return CellState::marked;
                 return state == cell_state::inside ? CellState::inside : CellState::outside;
               }};
}

std::optional<Cells> cells_of(const PolygonSet& set) {
  const SetIndex* index = detail::data_of(set).view.index;
  if (index == nullptr) return std::nullopt;
  return Cells{
      borders(index->x), borders(index->y), [index](std::uint32_t column, std::uint32_t row) {
        const std::uint32_t cell = row * index->columns() + column;
        if (index->is_marked(cell)) return CellState::marked;
        return index->lowest_owner(index->place(cell)) < 0 ? CellState::outside : CellState::inside;
      }};
}

std::array<std::uint64_t, 3> Cells::counts() const {
  std::array<std::uint64_t, 3> counts{};
  for (std::uint32_t row = 0; row + 1 < y_borders.size(); ++row) {
    for (std::uint32_t column = 0; column + 1 < x_borders.size(); ++column)
      ++counts[static_cast<std::size_t>(state(column, row))];
  }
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
  const std::vector<Strip> columns = strips(across, view.frame.width());
  std::vector<Strip> rows = strips(up, view.frame.height());
  std::reverse(rows.begin(), rows.end());

  Image image{view.frame, {}};
  for (const Strip& row : rows) {
    for (const Strip& column : columns) {
      CellState state = CellState::outside;
      for (std::uint32_t y = row.first; y < row.end; ++y) {
        for (std::uint32_t x = column.first; x < column.end; ++x)
          state = std::max(state, cells.state(x, y));
      }
      const double line = row.has_grid_line || column.has_grid_line ? 0.1 : 0;
      const bool is_in_grid = row.end > 0 && column.end > 0;
      image.pixels.push_back(is_in_grid ? to_pixel(mix(colour_of(state), palette::ink, line)) : 0);
    }
  }
  return image;
}

}  // namespace sameside::plot
