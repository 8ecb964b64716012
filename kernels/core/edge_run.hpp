// The edges that a cell lists, in both kinds of index.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/inline.hpp"

namespace sameside {

inline constexpr std::uint32_t edges_per_run = 4;

/// Those of four consecutive edges that may touch a cell. Bit i of each mask stands for the edge
/// from vertex `first + i` (its tail) to the next (its head).
struct EdgeRun {
  std::uint32_t first;
  /// In a polygon's index: the cell's next run, or 0. In a set's: whose edges they are.
  std::uint32_t link;
  /// The part of the winding number that is the same all over the cell. Only a polygon's first run
  /// there has any.
  std::int32_t base;
  std::uint8_t edges;
  /// That end lies in the cell's row, right of the cell.
  std::uint8_t tail_right;
  std::uint8_t head_right;
  /// In a set's index: 1 for a polygon's last run in the cell.
  std::uint8_t is_last;

  [[nodiscard]] SAMESIDE_INLINE std::uint32_t masks() const {
    std::uint32_t word = 0;
    __builtin_memcpy(&word, reinterpret_cast<const std::byte*>(this) + offsetof(EdgeRun, edges),
                     sizeof(word));
    return word;
  }
};

/// Each ring repeats its first vertex, and a whole vector can be read from any vertex.
struct RunsView {
  const EdgeRun* runs;
  const double* x;
  const double* y;
  bool non_zero;
  /// The vertices outgrow a second-level cache, so are worth asking for early.
  bool is_large;
};

/// Points of a block, each with one run to be tested against.
struct RunTests {
  static constexpr std::size_t capacity = 256;
  template <class T>
  using Array = T[capacity + block_step];

  alignas(64) Array<std::uint32_t> runs;
  /// The test adds the run's base and crossings, and sets `on_edge` if the point is on it.
  Array<std::int32_t> windings;
  Array<std::uint32_t> codes;
  /// The test copies each run's `link` here.
  Array<std::uint32_t> links;
  /// And its `masks()`.
  Array<std::uint32_t> masks;
  Array<std::uint16_t> points;
  std::size_t count = 0;

  /// Loops that compilers are to vectorise run this far.
  [[nodiscard]] SAMESIDE_INLINE std::size_t padded_count() const { return whole_steps(count); }
  [[nodiscard]] SAMESIDE_INLINE bool is_last(std::size_t k) const { return masks[k] >> 24 != 0; }

  SAMESIDE_INLINE void clear_totals() {
    for (std::size_t first = 0; first < count; first += block_step) {
      __builtin_memset(windings + first, 0, block_step * sizeof(windings[0]));
      __builtin_memset(codes + first, 0, block_step * sizeof(codes[0]));
    }
  }
};

}  // namespace sameside
