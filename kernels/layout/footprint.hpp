// A footprint as queries read it: one ring in its own frame.
#pragma once

#include <cstddef>

#include "base/inline.hpp"
#include "base/rings_view.hpp"
#include "layout/edge_tree.hpp"
#include "sameside/footprints.hpp"

namespace sameside {

struct Footprint {
  /// No vertex equals the one before it. Copies of the first follow the last, and fill a leaf.
  double x[max_footprint_vertices + tree_width + 1], y[max_footprint_vertices + tree_width + 1];
  /// How many vertices and edges it has.
  std::size_t size;
  Box box;
  /// At least |x| + |y| of any vertex, and of any edge.
  double extent;

  [[nodiscard]] SAMESIDE_INLINE V2 vertex(std::size_t i) const { return {x[i], y[i]}; }
};

}  // namespace sameside
