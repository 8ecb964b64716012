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
  /// That of all the vertices.
  Box box = empty_box;
};

}  // namespace sameside
