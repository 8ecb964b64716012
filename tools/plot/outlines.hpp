// Polygons, cut down to what a view can show.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "plot/scene.hpp"
#include "plot/view.hpp"

namespace sameside::plot {

/// The columns that a PolygonSet is built from, with finite coordinates.
struct Outlines {
  std::span<const double> x, y;
  std::span<const std::uint64_t> ring_offsets, polygon_offsets;
  bool non_zero = false;
  /// A colour for each polygon, or none for the usual one. They are read once the points have come.
  std::span<const Colour> fills{};

  [[nodiscard]] Rect box() const;
};

/// A path for each polygon in view, and dots for the rings that are smaller than a pixel.
/// `pen` scales the lines.
void draw_outlines(const Outlines& outlines, const View& view, Colour fill, double pen,
                   std::vector<Mark>& out);

}  // namespace sameside::plot
