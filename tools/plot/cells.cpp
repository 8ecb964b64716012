// Takes each pixel down the index, as a query takes a point.
#include "plot/cells.hpp"

#include <algorithm>
#include <cstdlib>

#include "layout/cell_index.hpp"
#include "plot/palette.hpp"

namespace sameside::plot {
namespace {

/// Where a pixel is in its cell, along one axis.
struct Place {
  /// In units of 2^-32 of the cell.
  std::uint32_t fraction = 0;
  double cell_pixels = 0;

  /// Moves into one of 2^`depth` equal parts, and returns its number.
  std::uint32_t enter_part(std::uint32_t depth) {
    const std::uint64_t shifted = std::uint64_t{fraction} << depth;
    *this = {static_cast<std::uint32_t>(shifted), cell_pixels / (1U << depth)};
    return static_cast<std::uint32_t>(shifted >> 32);
  }
  [[nodiscard]] bool is_on_border() const { return fraction * 0x1p-32 * cell_pixels < 1; }
};

class Walk {
 public:
  Walk(const CellIndex& index, V2 point, double pixel_size)
      : index_(index), point_(point), pixel_size_(pixel_size) {}

  std::uint32_t pixel() {
    Entry at = top_entry();
    if (is_in_rim_ && at == entry::none) return 0;
    while (at < entry::first_none) at = next_entry(at);
    Colour colour = colour_of(at >= entry::leaf ? CellState::leaf
                              : at >= 0         ? CellState::inside
                                                : CellState::outside);
    if (is_in_strip_ && at < entry::leaf) colour = mix(colour, colour_of(CellState::in_strip), 0.8);
    return to_pixel(mix(colour, palette::ink, line_));
  }

 private:
  /// How much a border darkens a pixel.
  static constexpr double grid_line = 0.3, part_line = 0.13;

  Entry top_entry() {
    const std::uint32_t cell = enter(index_.top);
    const Tiles& tiles = index_.tiles;
    if (tiles.bytes == nullptr) return index_.entries[cell];
    if ((tiles.bytes[cell] & Tiles::marked) == 0) return tiles.bytes[cell] == 0 ? entry::none : 0;
    return index_.entries[tiles.first_entry(cell) + enter_part(tiles.x_depth, tiles.y_depth)];
  }

  Entry next_entry(Entry at) {
    if (entry::kind(at) == entry::grid) {
      const Grid& grid = index_.grids[entry::target(at)];
      return index_.entries[grid.first_entry + enter(grid)];
    }
    const Entry* const record = index_.entries + entry::target(at);
    const auto byte = [&](int k) { return (record[0] << (24 - 8 * k)) >> 24; };
    const auto offset = [](const Place& place) { return static_cast<int>(place.fraction >> 24); };
    const int a = byte(2), b = Strip::weight_sum - std::abs(a);
    const int level = (a * offset(x_) + b * offset(y_)) >> 8;
    if (level < byte(0)) return record[Strip::below];
    if (level > byte(1)) return record[Strip::above];
    if (entry::kind(at) == entry::strip) return record[Strip::in_band];
    is_in_strip_ = true;
    return record[Strip::in_band + enter_part(Strip::split_depth, Strip::split_depth)];
  }

  std::uint32_t enter(const Grid& grid) {
    const auto is_in_rim = [](const GridAxis& axis, double at) {
      return axis.slot(at) == 0 || static_cast<std::int32_t>(axis.slot(at)) == axis.last_slot;
    };
    is_in_rim_ = is_in_rim(grid.x(), point_.x) || is_in_rim(grid.y(), point_.y);
    x_ = {grid.x().fraction(point_.x), 1 / (grid.scale.x * pixel_size_)};
    y_ = {grid.y().fraction(point_.y), 1 / (grid.scale.y * pixel_size_)};
    draw_border(grid_line);
    return grid.cell_of(point_);
  }

  std::uint32_t enter_part(std::uint32_t x_depth, std::uint32_t y_depth) {
    const std::uint32_t part = y_.enter_part(y_depth) << x_depth | x_.enter_part(x_depth);
    draw_border(part_line);
    return part;
  }

  void draw_border(double line) {
    constexpr double least_lined_pixels = 4;
    if (is_in_rim_ || std::min(x_.cell_pixels, y_.cell_pixels) < least_lined_pixels) return;
    if (x_.is_on_border() || y_.is_on_border()) line_ = std::max(line_, line);
  }

  const CellIndex& index_;
  V2 point_;
  double pixel_size_;
  Place x_, y_;
  bool is_in_rim_ = false, is_in_strip_ = false;
  double line_ = 0;
};

}  // namespace

Colour colour_of(CellState state) {
  if (state == CellState::leaf) return palette::leaf_cell;
  if (state == CellState::in_strip) return palette::strip;
  return state == CellState::inside ? palette::inside_cell : palette::outside_cell;
}

Image draw_cells(const CellIndex& index, const View& view) {
  const Xy centre = view.anchor.centre();
  const double radius = view.anchor.radius();
  const Rect window = view.window();
  Image image{view.frame, {}};
  for (int row = 0; row < view.frame.height(); ++row) {
    for (int column = 0; column < view.frame.width(); ++column) {
      const V2 point{centre.x + (window.low.x + (column + 0.5) / view.scale) * radius,
                     centre.y + (window.high.y - (row + 0.5) / view.scale) * radius};
      image.pixels.push_back(Walk(index, point, radius / view.scale).pixel());
    }
  }
  return image;
}

}  // namespace sameside::plot
