// Bounds the number of dots by the size of the picture.
#pragma once

#include <cstddef>
#include <vector>

#include "plot/scene.hpp"

namespace sameside::plot {

/// Keeps one of the points in each square of a lattice.
class Thinned {
 public:
  Thinned(const Rect& frame, double spacing)
      : corner_(frame.low),
        spacing_(spacing),
        columns_(slot(frame.width()) + 1),
        taken_(columns_ * (slot(frame.height()) + 1)) {}

  /// `p` lies in the frame.
  void add(Xy p) {
    auto taken = taken_[slot(p.y - corner_.y) * columns_ + slot(p.x - corner_.x)];
    if (!taken) points.push_back(p);
    taken = true;
  }

  std::vector<Xy> points;

 private:
  [[nodiscard]] std::size_t slot(double length) const {
    return static_cast<std::size_t>(length / spacing_);
  }

  Xy corner_;
  double spacing_;
  std::size_t columns_;
  std::vector<bool> taken_;
};

}  // namespace sameside::plot
