// A game's or a robot's world, seen from above, and things that move in it. Lengths are metres.
#pragma once

#include <cmath>
#include <numbers>
#include <vector>

#include "workloads/points.hpp"
#include "workloads/random.hpp"

namespace sameside::bench {

inline constexpr double level_width = 160;

/// 250 obstacles of eight edges each, not all convex, which cover about a fifth of the level.
inline Shape obstacles(Random& random) {
  constexpr int columns = 16, corners = 8;
  constexpr double pitch = level_width / columns;
  Shape level;
  for (int i = 0; i < 250; ++i) {
    const int column = i % columns, row = i / columns;
    const double x = (column + random.between(0.4, 0.6)) * pitch,
                 y = (row + random.between(0.4, 0.6)) * pitch;
    for (int k = 0; k < corners; ++k) {
      const double angle = (k + random.unit()) * 2 * std::numbers::pi / corners,
                   reach = random.between(1.5, 3.9);
      level.x.push_back(static_cast<float>(x + reach * std::cos(angle)));
      level.y.push_back(static_cast<float>(y + reach * std::sin(angle)));
    }
    level.end_ring();
  }
  return level;
}

/// A cart with a fork, 1.4 m long.
inline Shape cart() {
  return {{-0.6, 0.8, 0.8, 0.3, 0.3, 0.8, 0.8, -0.6},
          {-0.4, -0.4, -0.25, -0.25, 0.25, 0.25, 0.4, 0.4},
          {0, 8}};
}

struct Poses {
  /// Uniform in a square from the origin.
  Poses(std::size_t size, double width, Random& random) {
    for (std::size_t i = 0; i < size; ++i) {
      x.push_back(random.between(0, width));
      y.push_back(random.between(0, width));
      heading.push_back(random.between(-std::numbers::pi, std::numbers::pi));
    }
  }

  Column<double> x, y, heading;
};

}  // namespace sameside::bench
