// What is written around the map: the title, the axes and the legend.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "plot/point_layer.hpp"
#include "plot/scene.hpp"
#include "plot/view.hpp"

namespace sameside::plot {

/// Of a text that `formats::printable` gave.
std::size_t character_count(std::string_view printable_text);

struct Legend {
  std::optional<PointCounts> points;
  PointDrawing drawing;
  bool has_cells = false;
  /// The most points in a polygon, if polygons are shaded by their counts.
  std::optional<std::uint64_t> greatest_count;
};

/// The space that lettering needs on each side of the frame, for a pen of 1.
struct Margins {
  double left, top, right, bottom;
};
Margins margins(bool has_title, bool has_points, bool has_cells);

/// Each adds to the scene's surround. `pen` scales the letters.
void draw_title(Scene& scene, double pen);
void draw_axes(Scene& scene, const View& view, double pen);
void draw_legend(Scene& scene, const Legend& legend, double pen);

}  // namespace sameside::plot
