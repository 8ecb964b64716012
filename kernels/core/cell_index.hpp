// The cell index as queries read it. docs/cell-index.md says why it is exact.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/inline.hpp"
#include "core/vec.hpp"

namespace sameside {

/// Cuts one axis into slots. Rounding keeps `slot` monotone, and the build and every query use
/// this one expression, so a lower slot always means a lower coordinate.
struct GridAxis {
  double origin;
  double scale;
  /// The last slot. No vertex is in it; it takes all that is past either end, and NaN.
  std::uint32_t rim;

  template <class N>
  [[nodiscard]] SAMESIDE_INLINE N position(N coordinate) const {
    return (coordinate - N(origin)) * N(scale);
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t slot(double coordinate) const {
    const double at = position(coordinate);
    return at > -1 && at < rim ? static_cast<std::uint32_t>(static_cast<std::int32_t>(at)) : rim;
  }
};

struct Grid {
  GridAxis x, y;

  [[nodiscard]] SAMESIDE_INLINE std::uint32_t columns() const { return x.rim + 1; }
  [[nodiscard]] SAMESIDE_INLINE std::size_t cell_count() const {
    return std::size_t{columns()} * (y.rim + 1);
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t cell(Vec2<double> p) const {
    return y.slot(p.y) * columns() + x.slot(p.x);
  }
};

inline constexpr std::uint32_t edges_per_run = 8;

/// Those of eight consecutive edges that may touch a cell. Bit i of each mask stands for the edge
/// from vertex `first + i` (its tail) to the next (its head).
struct EdgeRun {
  std::uint32_t first;
  union {
    /// In a polygon's index: the cell's next run, or 0.
    std::uint32_t next;
    /// In a set's index: whose edges they are.
    std::uint32_t polygon;
  };
  /// In a cell's first run: the part of the winding number that is the same all over the cell.
  std::int32_t base;
  std::uint8_t edges;
  /// That end lies in the cell's row, right of the cell.
  std::uint8_t tail_right;
  std::uint8_t head_right;
};

/// Two bits a cell. The first two are the region codes of every point in the cell.
namespace cell_state {
inline constexpr std::uint32_t outside = 0;
inline constexpr std::uint32_t inside = 1;
inline constexpr std::uint32_t marked = 2;
}  // namespace cell_state

inline constexpr std::uint32_t cells_per_word = 32;
inline constexpr std::uint64_t inside_bits = 0x5555555555555555;
inline constexpr std::uint64_t marked_bits = inside_bits * cell_state::marked;

SAMESIDE_INLINE int count_bits(std::uint64_t bits) {
#if defined(__x86_64__) && !defined(__POPCNT__)
  // The builtin would be a library call here.
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  return static_cast<int>((((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56);
#else
  return __builtin_popcountll(bits);
#endif
}

struct CellIndex {
  Grid grid;
  const std::uint64_t* states;
  /// For each word of `states`, how many marked cells come before it.
  const std::uint32_t* ranks;
  /// Marked cell number k has its first run at k.
  const EdgeRun* runs;
  /// Each ring repeats its first vertex, and a whole run can be read from any vertex.
  const double* x;
  const double* y;
  bool non_zero;

  [[nodiscard]] SAMESIDE_INLINE std::uint32_t state(std::uint32_t cell) const {
    return (states[cell / cells_per_word] >> (cell % cells_per_word * 2)) & 3;
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t first_run(std::uint32_t cell) const {
    const std::uint64_t before = (std::uint64_t{1} << (cell % cells_per_word * 2)) - 1;
    const std::uint32_t word = cell / cells_per_word;
    return ranks[word] + count_bits(states[word] & marked_bits & before);
  }
};

}  // namespace sameside
