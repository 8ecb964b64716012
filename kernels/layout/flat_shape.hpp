// A polygon or a set of polygons, as distances and casts read it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/inline.hpp"
#include "base/rings_view.hpp"
#include "layout/cell_index.hpp"
#include "layout/edge_tree.hpp"
#include "layout/set_view.hpp"

namespace sameside {

struct FlatShape {
  const EdgesView& edges;
  /// What locates points. Just one of these three is not null.
  const RingsView* rings;
  const CellIndex* cells;
  const SetView* set;

  /// The number that the caller knows an edge by, or -1 for `no_edge`.
  [[nodiscard]] SAMESIDE_INLINE std::int32_t given_number_of(std::uint32_t edge) const {
    // Each earlier ring gained one closing vertex when it was copied.
    return edge == no_edge ? -1 : static_cast<std::int32_t>(edge - edges.ring_of(edge));
  }

  /// The polygon that has an edge, or -1 for `no_edge`.
  [[nodiscard]] SAMESIDE_INLINE std::int32_t polygon_of(std::uint32_t edge) const {
    if (edge == no_edge) return -1;
    return set == nullptr ? 0 : static_cast<std::int32_t>(set->polygon_of(edge));
  }
};

}  // namespace sameside
