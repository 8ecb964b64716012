// Turns rings in degrees into the edges of a surface.
#pragma once

#include <cstdint>
#include <span>

#include "base/growing_array.hpp"
#include "layout/surface_view.hpp"

namespace sameside::build {

struct SurfaceEdges {
  /// False when memory is short.
  [[nodiscard]] bool list(const Heap& heap, const SetView& rings, bool is_sphere) noexcept;

  /// By polygon. The edges of its rings come first, in order, and each ring has one at least.
  GrowingArray<SurfaceEdge> edges;
  HeapArray<SurfacePolygon> polygons;
};

}  // namespace sameside::build
