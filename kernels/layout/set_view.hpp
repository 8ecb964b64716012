// Many polygons, as queries read them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/rings_view.hpp"
#include "layout/cell_index.hpp"
#include "layout/edge_tree.hpp"

namespace sameside {

struct SetView {
  /// Null if there is no index.
  const CellIndex* index;
  EdgesView edges;
  /// Polygon i has the rings from `first_rings[i]` up to `first_rings[i + 1]`.
  const std::uint32_t* first_rings;
  std::size_t polygon_count;
  bool non_zero;

  /// Polygon i has the edges from `first_edge(i)` up to `first_edge(i + 1)`.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t first_edge(std::uint32_t polygon) const {
    return edges.offsets[first_rings[polygon]];
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t polygon_of(std::uint32_t edge) const {
    const std::uint32_t ring = edges.ring_of(edge);
    // Most sets have one ring a polygon, and need no second search.
    if (ring < polygon_count && first_rings[ring] == ring && first_rings[ring + 1] > ring)
      return ring;
    return piece_of(ring, first_rings, polygon_count);
  }
};

}  // namespace sameside
