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
    return edge == no_edge ? -1 : static_cast<std::int32_t>(edge - ring_of(edge));
  }

  /// The polygon that has an edge, or -1 for `no_edge`.
  [[nodiscard]] SAMESIDE_INLINE std::int32_t polygon_of(std::uint32_t edge) const {
    if (edge == no_edge) return -1;
    if (set == nullptr) return 0;
    return static_cast<std::int32_t>(piece_of(ring_of(edge), set->first_rings, set->polygon_count));
  }

 private:
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t ring_of(std::uint32_t edge) const {
    return piece_of(edge, edges.offsets, edges.ring_count);
  }

  /// A binary search for the last piece that starts at or before the item.
  SAMESIDE_INLINE static std::uint32_t piece_of(std::uint32_t item, const std::uint32_t* starts,
                                                std::size_t count) {
    std::size_t piece = 0;
    for (; count > 1; count -= count / 2)
      piece += starts[piece + count / 2] <= item ? count / 2 : 0;
    return static_cast<std::uint32_t>(piece);
  }
};

}  // namespace sameside
