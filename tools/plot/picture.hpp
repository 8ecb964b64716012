// Polygons and a stream of located points, composed into a scene.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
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
  std::optional<Cells> cells{};
};

class Picture {
 public:
  /// The outlines must outlive it, and have a vertex unless a view is given.
  Picture(const Outlines& outlines, PictureOptions options);

  /// One call at a time, in any order. A row without a position has a NaN.
  void add(std::span<const double> x, std::span<const double> y, std::span<const Location> where) {
    points_.add(x, y, where);
  }

  struct Drawn {
    Scene scene;
    std::uint64_t out_of_view;
    /// The box of the shapes and all points.
    Rect everything;
  };
  [[nodiscard]] Drawn draw() const;

 private:
  [[nodiscard]] Rect largest_frame() const;
  /// Shows a local box, in a frame no higher than it needs unless the height is given.
  [[nodiscard]] View view_of(const Rect& box) const;
  [[nodiscard]] View reach() const;
  [[nodiscard]] View final_view() const;

  Outlines outlines_;
  PictureOptions options_;
  Rect shapes_box_;
  Anchor anchor_;
  /// Scales lines, markers and letters.
  double pen_;
  PointLayer points_;
};

}  // namespace sameside::plot
