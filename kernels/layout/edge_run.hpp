// The edges that a cell lists, in the index of a polygon or of a set. A point's winding number is a
// constant for its cell, the *base*, plus the crossings of those edges. docs/cell-index.md says
// why.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/inline.hpp"

namespace sameside {

inline constexpr std::uint32_t edges_per_run = 4;

/// A run is four consecutive edges, of which some may touch the cell. Bit i of each mask stands for
/// the edge from vertex `first + i` (its tail) to the next vertex (its head).
struct EdgeRun {
  std::uint32_t first;
  /// In a polygon's index: the cell's next run, or 0. In a set's index: the polygon of the edges.
  std::uint32_t link;
  /// The part of the winding number that is the same all over the cell. It is 0 in all but a
  /// polygon's first run in that cell.
  std::int32_t base;
  /// Set for the edges that may touch the cell.
  std::uint8_t edges;
  /// Set for the edges whose tail, or head, lies in the cell's row and right of the cell.
  std::uint8_t tail_right;
  std::uint8_t head_right;
  /// In a set's index: 1 for a polygon's last run in the cell.
  std::uint8_t is_last;

  /// The last four fields as one word, with `edges` in its lowest byte.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t masks() const {
    std::uint32_t word = 0;
    __builtin_memcpy(&word, reinterpret_cast<const std::byte*>(this) + offsetof(EdgeRun, edges),
                     sizeof(word));
    return word;
  }
};

/// Each ring repeats its first vertex, and a whole SIMD vector can be read from any vertex on.
struct RunsView {
  const EdgeRun* runs;
  const double* x;
  const double* y;
  bool non_zero;
  /// The vertices outgrow a second-level cache, so they are worth prefetching.
  bool is_large;
};

}  // namespace sameside
