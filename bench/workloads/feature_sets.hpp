// The generated sets of polygons that rows are measured on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "workloads/random.hpp"
#include "workloads/shapes.hpp"

namespace sameside::bench {

/// Square tiles cut from a shaken lattice, so that neighbours share ragged borders exactly.
inline Features ragged_tiling(std::uint64_t seed) {
  constexpr std::size_t tiles_a_side = 50;
  constexpr std::size_t edges_a_border = 6;
  constexpr std::size_t nodes_a_side = tiles_a_side * edges_a_border + 1;
  constexpr double shake = 0.4;  // of the lattice's step
  Random random(seed);
  std::vector<double> x, y;
  for (std::size_t row = 0; row < nodes_a_side; ++row) {
    for (std::size_t column = 0; column < nodes_a_side; ++column) {
      x.push_back(static_cast<double>(column) + random.between(-shake, shake));
      y.push_back(static_cast<double>(row) + random.between(-shake, shake));
    }
  }
  constexpr std::ptrdiff_t up = nodes_a_side;
  Features tiles(tiles_a_side * tiles_a_side);
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    std::size_t node = (i / tiles_a_side * nodes_a_side + i % tiles_a_side) * edges_a_border;
    for (const std::ptrdiff_t step : {std::ptrdiff_t{1}, up, std::ptrdiff_t{-1}, -up}) {
      for (std::size_t edge = 0; edge < edges_a_border; ++edge) {
        tiles[i].x.push_back(x[node]);
        tiles[i].y.push_back(y[node]);
        node += static_cast<std::size_t>(step);
      }
    }
    tiles[i].ring_offsets.push_back(4 * edges_a_border);
  }
  return tiles;
}

/// Two rows of five copies, none overlapping another.
inline Features ten_copies(const Features& features) {
  constexpr double spacing = 1.01;
  const Box box = bounds(merge(features));
  Features copies;
  for (int row = 0; row < 2; ++row) {
    for (int column = 0; column < 5; ++column) {
      for (const Shape& feature : features) {
        Shape& copy = copies.emplace_back(feature);
        for (double& x : copy.x) x += column * spacing * (box.max_x - box.min_x);
        for (double& y : copy.y) y += row * spacing * (box.max_y - box.min_y);
      }
    }
  }
  return copies;
}

}  // namespace sameside::bench
