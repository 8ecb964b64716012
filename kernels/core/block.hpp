// All that a kernel sees of a call: a short run of elements as structure-of-arrays.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/inline.hpp"

namespace sameside {

inline constexpr std::size_t max_block_size = 1024;
/// The most lanes of any instruction set.
inline constexpr std::size_t block_step = 16;
inline constexpr std::size_t max_inputs = 16;
inline constexpr std::size_t max_outputs = 8;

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

  [[nodiscard]] SAMESIDE_INLINE const T* input(std::size_t column, std::size_t index) const {
    return in[column] + (index & index_mask[column]);
  }
};

template <class T>
using Kernel = void (*)(const Block<T>&);

}  // namespace sameside
