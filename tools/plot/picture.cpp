#include "plot/picture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/encoding.hpp"
#include "plot/lettering.hpp"
#include "plot/palette.hpp"

namespace sameside::plot {
namespace {

/// How many times wider the view may become to take in points.
constexpr double max_growth = 3;
/// Bounds the memory of the bins, when the view is not known beforehand.
constexpr double max_bins_a_side = 3000;

double pen_for(const PictureOptions& options) {
  const double width = options.width;
  const double height = options.height.value_or(options.width);
  // The longest legend must fit across, and leave most of the height to the map.
  return std::min({width / 720, height / 400, std::max(1.0, std::max(width, height) / 1000)});
}

Margins margins_for(const PictureOptions& options) {
  return margins(!options.title.empty(), options.has_points, options.cells != nullptr);
}

/// The shapes are up to 2 across, but may be a point.
Rect with_margin(const Rect& box) {
  const double side = std::max(box.width(), box.height());
  return box.grown(side < 1 ? 1 : side * 0.035);
}

/// Chooses what the picture shows.
struct Framing {
  const PictureOptions& options;
  Rect shapes_box;
  Anchor anchor{options.view.value_or(shapes_box)};
  /// Scales lines, markers and letters.
  double pen = pen_for(options);

  [[nodiscard]] Rect largest_frame() const {
    const Margins margin = margins_for(options);
    const auto pixels = [&](double length) { return std::round(length * pen); };
    return {{pixels(margin.left), pixels(margin.top)},
            {options.width - pixels(margin.right),
             options.height.value_or(options.width) - pixels(margin.bottom)}};
  }

  /// Shows a local box, in a frame no higher than it needs unless the height is given.
  [[nodiscard]] View view_of(const Rect& box) const {
    Rect frame = largest_frame();
    if (!options.height) {
      const double needed = std::ceil(frame.width() * (box.height() / box.width()));
      frame.high.y = frame.low.y + std::clamp(needed, std::ceil(frame.width() / 4), frame.height());
    }
    return fit(anchor, frame, box);
  }

  [[nodiscard]] View reach() const {
    if (options.view) {
      const Rect box = anchor.local(*options.view);
      // Only a view of subnormal size is smaller.
      return view_of(std::max(box.width(), box.height()) < 1 ? box.grown(1) : box);
    }
    View view = fit(anchor, largest_frame(), with_margin(anchor.local(shapes_box)));
    const Xy size{view.frame.width() * max_growth, view.frame.height() * max_growth};
    const double detail = std::min(1.0, max_bins_a_side / std::max(size.x, size.y));
    view.frame = {{0, 0}, {std::ceil(size.x * detail), std::ceil(size.y * detail)}};
    view.scale *= detail;
    return view;
  }

  [[nodiscard]] View final_view(const PointLayer& points) const {
    if (options.view) return reach();
    Rect box = anchor.local(shapes_box);
    if (box.width() < 1 && box.height() < 1) box = with_margin(box);
    if (const Rect bulk = points.bulk(); bulk.width() > 0) {
      extend(box, bulk.low);
      extend(box, bulk.high);
    }
    box = with_margin(box);

    // Points beyond reach were not kept, so the frame must not show that ground as empty.
    const Rect limit = reach().window();
    const auto axes = {&Xy::x, &Xy::y};
    for (const auto axis : axes) {
      box.low.*axis = std::max(box.low.*axis, limit.low.*axis);
      box.high.*axis = std::min(box.high.*axis, limit.high.*axis);
    }
    View view = view_of(box);
    const Rect window = view.window();
    for (const auto axis : axes) {
      view.middle.*axis += std::max(limit.low.*axis - window.low.*axis, 0.0) -
                           std::max(window.high.*axis - limit.high.*axis, 0.0);
    }
    return view;
  }
};

}  // namespace

bool can_zoom_to(const Rect& view, const Rect& shapes) {
  const bool has_extent = shapes.width() > 0 || shapes.height() > 0;
  return !has_extent || Anchor(shapes).radius() / 1e12 <= Anchor(view).radius();
}

Picture draw_picture(const Outlines& outlines, const PictureOptions& options,
                     const std::function<void(PointLayer&)>& add_points) {
  const Framing framing{options, outlines.box()};
  PointLayer points(framing.reach());
  add_points(points);
  const View view = framing.final_view(points);
  const double pen = framing.pen;
  const double height = view.frame.high.y + std::round(margins_for(options).bottom * pen);
  Scene scene{options.width, static_cast<int>(height), formats::printable(options.title),
              view.frame};
  Legend legend;
  legend.has_cells = options.cells != nullptr;
  legend.greatest_count = options.greatest_count;
  if (legend.has_cells) scene.map.emplace_back(draw_cells(*options.cells, view));
  if (options.has_points) legend.points = points.counts();
  std::vector<Mark> markers;
  legend.drawing = points.draw(view, pen, scene.map, markers);
  const auto below = std::ssize(scene.map);
  draw_outlines(outlines, view, legend.has_cells ? no_colour : palette::fill, pen, scene.map);
  // Solid colours would hide the points under them.
  if (!outlines.fills.empty())
    std::rotate(scene.map.begin(), scene.map.begin() + below, scene.map.end());
  for (Mark& mark : markers) scene.map.push_back(std::move(mark));
  draw_title(scene, pen);
  draw_axes(scene, view, pen);
  draw_legend(scene, legend, pen);

  Rect everything = framing.shapes_box;
  if (points.counts().placed() > 0) {
    extend(everything, points.box().low);
    extend(everything, points.box().high);
  }
  return {std::move(scene), legend.drawing.out_of_view, everything};
}

}  // namespace sameside::plot
