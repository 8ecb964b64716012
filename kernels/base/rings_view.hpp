// Checked rings, read in place from any layout.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"

namespace sameside {

template <class T>
SAMESIDE_INLINE T load_unaligned(const std::byte* address) {
  T value;
  std::memcpy(&value, address, sizeof(T));
  return value;
}

struct Box {
  V2 low, high;
};

inline constexpr Box empty_box{{infinity, infinity}, {-infinity, -infinity}};

SAMESIDE_INLINE Box merged(const Box& a, const Box& b) {
  return {{min(a.low.x, b.low.x), min(a.low.y, b.low.y)},
          {max(a.high.x, b.high.x), max(a.high.y, b.high.y)}};
}

/// Ring r has the vertices from `ring_start(r)` up to `ring_start(r + 1)`. An edge joins its last
/// vertex to its first.
struct RingsView {
  const std::byte* x;
  const std::byte* y;
  std::ptrdiff_t x_stride;
  std::ptrdiff_t y_stride;
  std::size_t vertex_count;
  /// Null for a single ring. The offsets are 64-bit if `has_wide_offsets`, or else 32-bit.
  const std::byte* offsets;
  std::size_t ring_count;
  bool has_wide_offsets;
  bool has_float_vertices;
  /// Floats hold every coordinate exactly.
  bool fits_float;
  /// The fill rule is non-zero, not even-odd.
  bool non_zero;
  /// `low` exceeds `high` when there is no vertex.
  Box box;

  [[nodiscard]] SAMESIDE_INLINE Vec2<double> vertex(std::size_t index) const {
    return has_float_vertices ? vertex_as<float>(index) : vertex_as<double>(index);
  }

  template <class T>
  [[nodiscard]] SAMESIDE_INLINE Vec2<double> vertex_as(std::size_t index) const {
    const auto i = static_cast<std::ptrdiff_t>(index);
    return {load_unaligned<T>(x + i * x_stride), load_unaligned<T>(y + i * y_stride)};
  }

  [[nodiscard]] SAMESIDE_INLINE std::size_t ring_start(std::size_t ring) const {
    if (offsets == nullptr) return ring * vertex_count;
    return has_wide_offsets ? offset<std::uint64_t>(ring) : offset<std::uint32_t>(ring);
  }

  template <class I>
  [[nodiscard]] SAMESIDE_INLINE std::size_t offset(std::size_t ring) const {
    return load_unaligned<I>(offsets + ring * sizeof(I)) - load_unaligned<I>(offsets);
  }
};

/// The rings of one block, for a kernel whose elements are rings. Their vertices may not be finite,
/// and `box` and `fits_float` are not set.
struct RingBlock {
  const RingsView& rings;
  std::size_t first;
  std::size_t size;
};

/// One ring, checked to be convex or to lie on a line.
struct ConvexRing {
  RingsView ring;
  /// 1 for counter-clockwise, -1 for clockwise, 0 for a ring on a line.
  int winding;
};

}  // namespace sameside
