// What a kernel sees of a call: a block, which is a short sequence of elements. Each axis of each
// argument is one plain array, called a column.
//
// Kernels work through a block in steps of 16 elements. Every array of coordinates or of region
// codes can be read and written to the end of the last step, and coordinates past the block's size
// repeat one of its points. An output array may be the same array as an input.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/inline.hpp"
#include "base/vec.hpp"

namespace sameside {

inline constexpr std::size_t max_block_size = 1024;
/// The quickest kernels take longer blocks when nothing has to be copied.
inline constexpr std::size_t max_long_block_size = 8192;
/// The elements in a step. No instruction set has more lanes.
inline constexpr std::size_t block_step = 16;

SAMESIDE_INLINE std::size_t at_most(std::size_t size, std::size_t limit) {
  return size < limit ? size : limit;
}

/// Rounds up to a multiple of `block_step`.
SAMESIDE_INLINE std::size_t whole_steps(std::size_t size) {
  return (size + block_step - 1) / block_step * block_step;
}

/// How many bytes ahead of its reads a kernel prefetches a plain array.
inline constexpr std::size_t prefetch_distance = 2048;

/// Where the caller's next points are, for a kernel that is quick enough to wait on memory. At each
/// step it prefetches these four addresses, and then adds `step_bytes` to them.
struct Lookahead {
  std::uintptr_t addresses[4];
  /// 0 if there is nothing to prefetch.
  std::size_t step_bytes;
};

template <class T>
struct PointBlock {
  const T* x;
  const T* y;
  std::size_t size;
  Lookahead ahead{};

  SAMESIDE_INLINE V2 operator[](std::size_t i) const { return {x[i], y[i]}; }
};

template <class T>
struct PointBlock3 {
  PointBlock<T> xy;
  const T* z;

  SAMESIDE_INLINE V3 operator[](std::size_t i) const { return {xy.x[i], xy.y[i], z[i]}; }
};

/// Points that are read in place from the caller's records: point i is at `x[i * stride]`.
template <class T>
struct StridedPointBlock {
  const T* x;
  const T* y;
  std::size_t size;
  Lookahead ahead;
  /// 1 for plain arrays. Otherwise 2 or 3, and x and y are the first and last fields of a record.
  std::size_t stride;
};

template <class T>
SAMESIDE_INLINE StridedPointBlock<T> as_strided(const PointBlock<T>& points) {
  return {points.x, points.y, points.size, points.ahead, 1};
}

/// Rounds a result to its stored type, and then turns -0 into 0.
template <class T>
SAMESIDE_INLINE T rounded_result(double value) {
  return static_cast<T>(value) + T{0};
}

/// Where a block's numbers or points go.
template <class T, std::size_t Axes = 1>
struct Output {
  /// All null if the caller left this output out.
  T* axes[Axes];

  [[nodiscard]] SAMESIDE_INLINE bool is_wanted() const { return axes[0] != nullptr; }

  template <class NumberOrPoint>
  SAMESIDE_INLINE void store(std::size_t i, const NumberOrPoint& result) const {
    static_assert(sizeof(NumberOrPoint) == Axes * sizeof(double));
    if (!is_wanted()) return;
    std::size_t axis = 0;
    each([&](double value)
             SAMESIDE_INLINE_LAMBDA { return axes[axis++][i] = rounded_result<T>(value); },
         result);
  }
};

/// Where a block's indices or flags go. It has just the block's size, with no padding.
template <class Element>
struct OutputArray {
  /// Null if the caller left this output out.
  Element* elements;
  /// In bytes.
  std::ptrdiff_t stride = sizeof(Element);

  [[nodiscard]] SAMESIDE_INLINE bool is_wanted() const { return elements != nullptr; }
  [[nodiscard]] SAMESIDE_INLINE bool is_packed() const { return stride == sizeof(Element); }
  SAMESIDE_INLINE void store(std::size_t i, Element value) const {
    if (!is_wanted()) return;
    __builtin_memcpy(
        reinterpret_cast<std::byte*>(elements) + static_cast<std::ptrdiff_t>(i) * stride, &value,
        sizeof(value));
  }
};

/// A block's indices, which the caller may leave out.
struct InputIndices {
  /// Null if they are left out.
  const std::byte* first;
  /// In bytes.
  std::ptrdiff_t stride;

  [[nodiscard]] SAMESIDE_INLINE bool is_given() const { return first != nullptr; }
  SAMESIDE_INLINE std::int32_t operator[](std::size_t i) const {
    std::int32_t index;
    __builtin_memcpy(&index, first + static_cast<std::ptrdiff_t>(i) * stride, sizeof(index));
    return index;
  }
};

}  // namespace sameside
