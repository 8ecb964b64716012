// The block driver. It cuts a batch into blocks, and copies strided, broadcast and leftover
// elements into plain arrays.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/assert.hpp"
#include "base/block.hpp"
#include "base/function_ref.hpp"
#include "runtime/chunks.hpp"
#include "runtime/column.hpp"

namespace sameside::runtime {

inline constexpr std::size_t max_inputs = 16;
inline constexpr std::size_t max_outputs = 8;

/// The checked columns of one call.
struct Batch {
  std::size_t size;
  /// Each has `size` elements, or one that broadcasts.
  std::span<const Column> inputs;
  /// Each has `size` elements, or none if it is left out.
  std::span<const Column> outputs{};
  /// The inputs are just x and y, and the kernel takes them as a `StridedPointBlock`.
  bool may_be_strided = false;
  /// The kernel takes up to `max_long_block_size` elements, if none of its columns is copied.
  bool may_be_long = may_be_strided;
};

/// Part of a batch, as plain arrays. The runtime makes a kernel's own arguments from these.
template <class T>
struct Block {
  /// Where in the batch the block starts.
  std::size_t first;
  std::size_t size;
  const T* in[max_inputs];
  /// All ones, or 0 for an input that broadcasts: that one holds a step of copies of its value.
  std::size_t index_mask[max_inputs];
  /// Null for an output that is left out.
  T* out[max_outputs];
  /// Scratch space, of one byte an element.
  std::uint8_t* codes;
  /// The outputs are aligned to 16 bytes, and too large to be worth caching.
  bool streams;
  /// For the first two inputs.
  Lookahead ahead{};
  /// 1, unless `may_be_strided` left x and y in their records.
  std::size_t stride;

  [[nodiscard]] const T* numbers(std::size_t column) const {
    SAMESIDE_ASSERT(stride == 1 && index_mask[column] != 0);
    return in[column];
  }
  [[nodiscard]] PointBlock<T> points(std::size_t column) const {
    return {numbers(column), numbers(column + 1), size, column == 0 ? ahead : Lookahead{}};
  }
  [[nodiscard]] StridedPointBlock<T> strided_points() const {
    return {in[0], in[1], size, ahead, stride};
  }
};

/// How many bytes of stack hold the copies of columns that are not plain arrays. More makes longer
/// blocks, which quick kernels need. Searches take less, since they need the stack themselves.
enum class Scratch : std::size_t { small = 8192, large = 16384 };

/// Cuts `range` into blocks that start at multiples of `block_step`, and calls `visit` on each in
/// order. Once `visit` returns, the block's outputs are copied to the batch's if need be.
template <class T, Scratch Size>
void for_each_block(const Batch& batch, Range range, FunctionRef<const Block<T>&> visit);

}  // namespace sameside::runtime
