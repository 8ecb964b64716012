// The library's cell index, as a picture.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "plot/scene.hpp"
#include "plot/view.hpp"

namespace sameside {
class Polygon;
class PolygonSet;
}  // namespace sameside

namespace sameside::plot {

/// Where cells share a pixel, the later state shows.
enum class CellState : std::uint8_t { outside, inside, marked };

/// Valid while its shape lives. The rim, which takes all that lies beyond the grid, is left out.
struct Cells {
  /// Ascending: where each column or row starts, and where the last one ends.
  std::vector<double> x_borders, y_borders;
  std::function<CellState(std::uint32_t column, std::uint32_t row)> state;
  /// A polygon's cells are grouped in tiles of this many. One that is not marked is all alike.
  std::uint32_t tile_columns = 1, tile_rows = 1;
  std::function<CellState(std::uint32_t column, std::uint32_t row)> tile_state = state;

  /// By state.
  [[nodiscard]] std::array<std::uint64_t, 3> counts() const;
};

/// Nothing for a shape without an index.
std::optional<Cells> cells_of(const Polygon& polygon);
std::optional<Cells> cells_of(const PolygonSet& set);

Colour colour_of(CellState state);
Image draw_cells(const Cells& cells, const View& view);

}  // namespace sameside::plot
