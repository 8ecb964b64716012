// A building of several storeys with rolling ground, and agents in it. Lengths are metres; y is up.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "harness/column.hpp"
#include "workloads/random.hpp"

namespace sameside::bench {

struct Positions {
  Column<float> x, y, z;

  void add(double px, double py, double pz) {
    x.push_back(static_cast<float>(px));
    y.push_back(static_cast<float>(py));
    z.push_back(static_cast<float>(pz));
  }
};

class Storeys {
 public:
  static constexpr std::uint32_t count = 4;
  /// Every coordinate is a 16-bit multiple of this, which is how Detour takes its vertices.
  static constexpr float quantum = 1.0F / 256;

  /// With `has_pillars`, every eighth cell is left out.
  explicit Storeys(Random& random, bool has_pillars = false) {
    for (std::uint32_t storey = 0; storey < count; ++storey) {
      for (std::uint32_t row = 0; row <= cells_a_side; ++row) {
        for (std::uint32_t column = 0; column <= cells_a_side; ++column) {
          const auto here = static_cast<std::uint32_t>(vertices.x.size());
          const double x = shaken(column, random);
          const double z = shaken(row, random);
          vertices.add(x, quantised(ground(storey, x, z)), z);
          if (row == cells_a_side || column == cells_a_side ||
              (has_pillars && (column + 3 * row) % 8 == 0))
            continue;
          const std::uint32_t ahead = here + cells_a_side + 1;
          triangles.insert(triangles.end(), {here, ahead, ahead + 1, here, ahead + 1, here + 1});
        }
      }
    }
  }

  /// In random order, each within half a metre of a storey's ground.
  static Positions agents(std::size_t size, Random& random) {
    Positions agents;
    for (std::size_t i = 0; i < size; ++i) {
      const double x = random.between(0, cells_a_side * cell_width);
      const double z = random.between(0, cells_a_side * cell_width);
      const double height = ground(random.below(count), x, z);
      agents.add(x, height + random.between(-0.5, 0.5), z);
    }
    return agents;
  }

  Positions vertices;
  std::vector<std::uint32_t> triangles;

 private:
  static constexpr std::uint32_t cells_a_side = 50;
  static constexpr double cell_width = 2;
  static constexpr double storey_height = 4;

  static double quantised(double length) { return std::round(length / quantum) * quantum; }

  /// The outer walls stay straight, and no triangle is moved enough to turn over.
  static double shaken(std::uint32_t line, Random& random) {
    const double shake = line == 0 || line == cells_a_side ? 0 : random.between(-0.15, 0.15);
    return quantised((line + shake) * cell_width);
  }

  /// A common slope, and waves of each storey's own.
  static double ground(std::size_t storey, double x, double z) {
    const auto level = static_cast<double>(storey);
    return 1 + level * storey_height + 0.05 * x + 0.5 * std::sin(x / 5 + level) * std::cos(z / 7);
  }
};

}  // namespace sameside::bench
