// Polygons and a stream of located points, composed into a scene.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "plot/cells.hpp"
#include "plot/outlines.hpp"
#include "plot/point_layer.hpp"
#include "plot/scene.hpp"
#include "plot/view.hpp"

namespace sameside::plot {

inline constexpr int min_side = 200;
inline constexpr int max_side = 4096;

/// Whether the shapes' box is at most 1e12 times wider. Past that, clipping would miss by pixels.
bool can_zoom_to(const Rect& view, const Rect& shapes);

struct PictureOptions {
  /// From `min_side` to `max_side`. Without a height, it follows the view, up to the width.
  int width = 1000;
  std::optional<int> height{};
  /// Finite, with an area, and fit to zoom to. Without it: the shapes and the points near them.
  std::optional<Rect> view{};
  /// Any bytes.
  std::string title{};
  /// Whether points are to come, and so get a legend.
  bool has_points = false;
  /// The index to draw, if any.
  const CellIndex* cells = nullptr;
  /// For the legend of polygons that are shaded by their counts. It is read once the points have
  /// come.
  std::optional<std::uint64_t> greatest_count{};
};

struct Picture {
  Scene scene;
  std::uint64_t out_of_view;
  /// The box of the shapes and all points.
  Rect everything;
};

/// The outlines must have a vertex unless a view is given. `add_points` is called once.
Picture draw_picture(const Outlines& outlines, const PictureOptions& options,
                     const std::function<void(PointLayer&)>& add_points);

}  // namespace sameside::plot
