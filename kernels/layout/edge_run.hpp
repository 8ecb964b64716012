// The edges that a cell lists. A point's winding number in a polygon is a constant for its cell,
// the *base*, plus the crossings of those edges. docs/cell-index.md says why.
#pragma once

#include <cstdint>

#include "base/inline.hpp"

namespace sameside {

inline constexpr std::uint32_t edges_per_run = 4;

/// Four consecutive edges, of which some may touch the cell. A cell's runs are stored together,
/// ordered by polygon. A polygon that covers the cell without touching it has a run with no edges.
struct EdgeRun {
  /// The fields of `bits`, by where they start. In the three masks, bit i stands for the edge from
  /// vertex `first + i` (its tail) to the next vertex (its head).
  enum Field : std::uint8_t {
    edges_at = 0,  ///< The mask of the edges that may touch the cell.
    runs_after_at =
        4,  ///< How many of the cell's runs follow this one, or `max_runs_after` if more.
    tail_right_at = 8,  ///< The mask of the tails that lie in the cell's row and right of the cell.
    is_last_at = 12,    ///< One bit, set for a polygon's last run in the cell.
    head_right_at = 16,  ///< The mask of the heads that lie there.
    base_at = 20,        ///< A signed number. A polygon's runs add up to its base.
  };
  static constexpr std::uint32_t max_runs_after = 15;
  static constexpr std::int32_t max_base = 2047;

  std::uint32_t first;
  std::uint32_t polygon;
  std::uint32_t bits;

  [[nodiscard]] SAMESIDE_INLINE std::uint32_t runs_after() const {
    return bits >> runs_after_at & max_runs_after;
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
