// All that a kernel sees of a call: a short run of elements as structure-of-arrays.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/inline.hpp"

namespace sameside {

inline constexpr std::size_t max_block_size = 1024;
/// A kernel that is bound by memory may take *wide* blocks: up to this long, and of records.
inline constexpr std::size_t wide_block_size = 8192;
/// The most lanes of any instruction set.
inline constexpr std::size_t block_step = 16;
inline constexpr std::size_t max_inputs = 16;
inline constexpr std::size_t max_outputs = 8;

SAMESIDE_INLINE std::size_t at_most(std::size_t size, std::size_t limit) {
  return size < limit ? size : limit;
}

SAMESIDE_INLINE std::size_t whole_steps(std::size_t size) {
  return (size + block_step - 1) / block_step * block_step;
}

/// How far ahead of its reads a plain array is asked for, in bytes.
inline constexpr std::size_t prefetch_distance = 2048;

/// The memory that the first two inputs will soon come from, for a kernel that is quick enough to
/// wait on it. Each step of the block asks for one line of each stretch.
struct Lookahead {
  std::uintptr_t stretches[4];
  /// How far each moves on in a step.
  std::size_t step_bytes;
};

/// Every array can be read and written up to the next multiple of `block_step` past `size`.
template <class T>
struct Block {
  /// Where in the call's batch the block starts.
  std::size_t first;
  std::size_t size;
  const T* in[max_inputs];
  /// All ones, or 0 for an input that broadcasts: that one holds `block_step` copies of its value.
  std::size_t index_mask[max_inputs];
  /// Null for an output that is left out. An output may be the same array as an input.
  T* out[max_outputs];
  /// One byte of answer an element.
  std::uint8_t* codes;
  /// What all elements share; each kernel names its type.
  const void* shape;
  /// The outputs are aligned to 16 bytes, and too large to be worth caching.
  bool streams = false;
  Lookahead ahead{};
  /// In a wide block, 2 or 3 if the two inputs are the ends of records of that many fields.
  std::size_t spacing = 1;

  [[nodiscard]] SAMESIDE_INLINE const T* input(std::size_t column, std::size_t index) const {
    return in[column] + (index & index_mask[column]);
  }
};

template <class T>
using Kernel = void (*)(const Block<T>&);

}  // namespace sameside
