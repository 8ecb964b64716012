// A shape's edges, and a tree of bounding boxes whose leaves hold up to eight consecutive edges.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/rings_view.hpp"
#include "base/vec.hpp"
#include "layout/box_tree.hpp"

namespace sameside {

inline constexpr std::uint32_t edges_per_leaf = 8;
inline constexpr std::uint32_t no_edge = UINT32_MAX;

using TreeNode = BoxNode<double, 2>;

/// A binary search for the last piece that starts at or before the item.
SAMESIDE_INLINE std::uint32_t piece_of(std::uint32_t item, const std::uint32_t* starts,
                                       std::size_t count) {
  std::size_t piece = 0;
  // The mask keeps compilers from making a branch, which the CPU could not predict.
  for (; count > 1; count -= count / 2)
    piece += count / 2 & -std::size_t{starts[piece + count / 2] <= item};
  return static_cast<std::uint32_t>(piece);
}

/// Edge i runs from vertex i to vertex i + 1, and a whole leaf can be read from any vertex.
struct EdgesView {
  const double* x;
  const double* y;
  /// Each ring has a vertex and ends on a copy of its first.
  const std::uint32_t* offsets;
  std::size_t ring_count;
  /// The root is the first. Null if there is no tree.
  const TreeNode* nodes;
  /// Quick distances can rank these edges; see `math::EdgeMagnitudes`.
  bool can_square_distances;
  /// That of all the vertices.
  Box box = empty_box;

  [[nodiscard]] SAMESIDE_INLINE Vec2<double> vertex(std::size_t i) const { return {x[i], y[i]}; }
  [[nodiscard]] SAMESIDE_INLINE V2 tail(std::uint32_t edge) const { return vertex(edge); }
  [[nodiscard]] SAMESIDE_INLINE V2 head(std::uint32_t edge) const { return vertex(edge + 1); }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t ring_of(std::uint32_t edge) const {
    return piece_of(edge, offsets, ring_count);
  }

  /// Calls `visit(edge)` for each edge that has length, or once for a ring that is a single point.
  template <class Visit>
  SAMESIDE_INLINE void for_each_edge(std::size_t first_ring, std::size_t end_ring,
                                     Visit visit) const {
    for (std::size_t ring = first_ring; ring < end_ring; ++ring) {
      const std::uint32_t last = offsets[ring + 1] - 1;
      bool has_length = false;
      for (std::uint32_t edge = offsets[ring]; edge < last; ++edge) {
        // One test for both axes: horizontal and vertical edges would make two tests mispredict.
        if (!(abs(x[edge + 1] - x[edge]) + abs(y[edge + 1] - y[edge]) > 0)) continue;
        has_length = true;
        visit(edge);
      }
      if (!has_length) visit(offsets[ring]);
    }
  }
  template <class Visit>
  SAMESIDE_INLINE void for_each_edge(Visit visit) const {
    for_each_edge(0, ring_count, visit);
  }
};

}  // namespace sameside
