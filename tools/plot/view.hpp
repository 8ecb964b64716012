// From the data's coordinates to pixels.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "plot/scene.hpp"

namespace sameside::plot {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr Rect empty_box{{infinity, infinity}, {-infinity, -infinity}};

inline void extend(Rect& box, Xy p) {
  box = {{std::min(box.low.x, p.x), std::min(box.low.y, p.y)},
         {std::max(box.high.x, p.x), std::max(box.high.y, p.y)}};
}

/// *Local* coordinates, in which a box of any size and place is centred and about 2 across.
/// Working in those keeps overflow and cancellation out of everything else.
class Anchor {
 public:
  explicit Anchor(const Rect& box)
      : centre_{box.low.x / 2 + box.high.x / 2, box.low.y / 2 + box.high.y / 2},
        radius_(std::max(box.high.x / 2 - box.low.x / 2, box.high.y / 2 - box.low.y / 2)) {
    // A box that is a point has no scale of its own.
    if (box.low == box.high)
      radius_ = std::max({1.0, std::abs(centre_.x) * 1e-6, std::abs(centre_.y) * 1e-6});
    radius_ = std::max(radius_, least_radius);
  }

  [[nodiscard]] Xy centre() const { return centre_; }
  /// The length that is 1 in local coordinates.
  [[nodiscard]] double radius() const { return radius_; }
  /// Infinite for a point that is very far away.
  [[nodiscard]] Xy local(Xy p) const {
    return {(p.x / 2 - centre_.x / 2) / (radius_ / 2), (p.y / 2 - centre_.y / 2) / (radius_ / 2)};
  }
  [[nodiscard]] Rect local(const Rect& box) const { return {local(box.low), local(box.high)}; }

 private:
  /// Leaves room to halve coordinates, and to divide an axis, without underflow.
  static constexpr double least_radius = 1e-306;

  Xy centre_;
  double radius_;
};

/// Equal scales on both axes, and y up.
struct View {
  Anchor anchor;
  Rect frame;
  /// The local position of the frame's centre, and the pixels in a local unit.
  Xy middle;
  double scale;

  [[nodiscard]] Xy pixel_of_local(Xy p) const {
    return {frame.low.x + frame.width() / 2 + (p.x - middle.x) * scale,
            frame.low.y + frame.height() / 2 - (p.y - middle.y) * scale};
  }
  [[nodiscard]] Xy pixel(Xy p) const { return pixel_of_local(anchor.local(p)); }
  /// What the frame shows, in local coordinates.
  [[nodiscard]] Rect window() const {
    const Xy half{frame.width() / 2 / scale, frame.height() / 2 / scale};
    return {{middle.x - half.x, middle.y - half.y}, {middle.x + half.x, middle.y + half.y}};
  }
};

/// The closest view that shows all of a local box.
inline View fit(const Anchor& anchor, const Rect& frame, const Rect& box) {
  // The slack keeps a point on the box's side in view, whatever the rounding.
  const double scale = std::min(frame.width() / box.width(), frame.height() / box.height());
  return {anchor,
          frame,
          {(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2},
          scale * (1 - 1e-9)};
}

}  // namespace sameside::plot
