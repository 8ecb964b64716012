#include "plot/outlines.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "plot/palette.hpp"
#include "plot/thinned.hpp"

namespace sameside::plot {
namespace {

using Ring = std::vector<Xy>;

/// How far a drawn line may stray, in pixels.
constexpr double tolerance = 0.3;

/// Keeps the part of a ring where `sign * (p.*axis - limit)` is not negative. What is cut away
/// becomes a run along the limit, which leaves every winding number on the kept side as it was.
Ring cut(const Ring& ring, double Xy::*axis, double limit, double sign) {
  Ring kept;
  const auto is_kept = [&](Xy p) { return sign * (p.*axis - limit) >= 0; };
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Xy tail = ring[i];
    const Xy head = ring[(i + 1) % ring.size()];
    if (is_kept(tail)) kept.push_back(tail);
    if (is_kept(tail) == is_kept(head)) continue;
    const double share = (limit - tail.*axis) / (head.*axis - tail.*axis);
    kept.push_back({std::lerp(tail.x, head.x, share), std::lerp(tail.y, head.y, share)});
    kept.back().*axis = limit;
  }
  return kept;
}

Ring clipped(Ring ring, const Rect& window) {
  for (const auto axis : {&Xy::x, &Xy::y})
    ring = cut(cut(ring, axis, window.low.*axis, 1), axis, window.high.*axis, -1);
  return ring;
}

double squared_distance(Xy p, Xy tail, Xy head) {
  const Xy step{head.x - tail.x, head.y - tail.y};
  const Xy to{p.x - tail.x, p.y - tail.y};
  const double length = step.x * step.x + step.y * step.y;
  const double share =
      length > 0 ? std::clamp((to.x * step.x + to.y * step.y) / length, 0.0, 1.0) : 0;
  const Xy miss{to.x - share * step.x, to.y - share * step.y};
  return miss.x * miss.x + miss.y * miss.y;
}

/// Douglas and Peucker's method, for the vertices after `first` and up to `last`.
void append_simplified(const Ring& ring, std::size_t first, std::size_t last, Ring& out) {
  double worst = tolerance * tolerance;
  std::size_t farthest = first;
  for (std::size_t i = first + 1; i < last; ++i) {
    const double distance = squared_distance(ring[i], ring[first], ring[last]);
    if (distance <= worst) continue;
    worst = distance;
    farthest = i;
  }
  if (farthest == first) return out.push_back(ring[last]);
  append_simplified(ring, first, farthest, out);
  append_simplified(ring, farthest, last, out);
}

Ring simplified(const Ring& ring) {
  // Working by stretches bounds the recursion, and the method's quadratic worst case.
  constexpr std::size_t stretch = 1024;
  Ring out{ring.front()};
  for (std::size_t first = 0; first + 1 < ring.size(); first += stretch)
    append_simplified(ring, first, std::min(first + stretch, ring.size() - 1), out);
  if (out.size() > 2 && out.back() == out.front()) out.pop_back();
  return out;
}

bool overlap(const Rect& a, const Rect& b) {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

}  // namespace

Rect Outlines::box() const {
  Rect box = empty_box;
  for (std::size_t i = 0; i < x.size(); ++i) extend(box, {x[i], y[i]});
  return box;
}

void draw_outlines(const Outlines& outlines, const View& view, Colour fill, double pen,
                   std::vector<Mark>& out) {
  // The runs that clipping adds lie out here, where their strokes are not seen.
  const Rect window = view.frame.grown(4 * pen + 1);
  std::vector<Path> paths;
  Thinned specks(view.frame, 1);
  std::size_t drawn_vertices = 0;
  for (std::size_t polygon = 0; polygon + 1 < outlines.polygon_offsets.size(); ++polygon) {
    Path path{.rings = {},
              .fill = outlines.fills.empty() ? fill : outlines.fills[polygon],
              .stroke = palette::outline,
              .non_zero = outlines.non_zero};
    for (auto r = outlines.polygon_offsets[polygon]; r < outlines.polygon_offsets[polygon + 1];
         ++r) {
      Ring ring;
      Rect box = empty_box;
      for (auto i = outlines.ring_offsets[r]; i < outlines.ring_offsets[r + 1]; ++i)
        extend(box, ring.emplace_back(view.pixel({outlines.x[i], outlines.y[i]})));
      if (!overlap(box, window)) continue;
      if (box.width() < 1 && box.height() < 1) {
        if (view.frame.holds(ring.front())) specks.add(ring.front());
        continue;
      }
      if (!window.holds(box.low) || !window.holds(box.high))
        ring = clipped(std::move(ring), window);
      if (!ring.empty()) drawn_vertices += path.rings.emplace_back(simplified(ring)).size();
    }
    if (!path.rings.empty()) paths.push_back(std::move(path));
  }

  // Intricate outlines would clot under a broad pen.
  const double width = pen * (drawn_vertices > 5000 ? 0.6 : 1.1);
  for (Path& path : paths) {
    path.stroke_width = width;
    out.emplace_back(std::move(path));
  }
  out.emplace_back(Dots{std::move(specks.points), std::max(0.7, width * 0.8), palette::outline});
}

}  // namespace sameside::plot
