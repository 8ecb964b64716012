// The positions in a block that need more work, collected without a branch.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/block.hpp"
#include "base/numbers.hpp"
#include "simd/lanes/integers.hpp"
#include "simd/lanes/set_bits.hpp"

namespace sameside::SAMESIDE_ISA {

/// Eight positions. The compiler's own vector type, as it is narrower than some sets' lanes.
using Positions = std::uint16_t __attribute__((vector_size(16)));

inline constexpr SetBits<std::uint16_t> set_bits;

/// Writes `base + k` for each set bit k of a byte, and returns how many. It may write all eight.
SAMESIDE_INLINE std::size_t list_bits(unsigned byte, std::uint32_t base, std::uint32_t* to) {
  for (std::size_t k = 0; k < 8; ++k) to[k] = base + set_bits.of[byte][k];
  return count_bits(byte);
}

/// A bit for each position of a block, 16 for each step.
using StepBits = std::uint16_t[max_block_size / block_step];
/// Room to list every position of a block.
using BlockPositions = std::uint16_t[max_block_size + block_step];

class PositionList {
 public:
  /// `storage` has room for a step more than will be added.
  explicit PositionList(std::uint16_t* storage) : begin_(storage), end_(storage) {}

  /// Adds `first + i` for each set bit i of a step.
  SAMESIDE_INLINE void add_step(std::size_t first, unsigned step_bits) {
    add_bytes<2>(first, step_bits);
  }

  /// The same for four steps, and quicker when few bits are set.
  SAMESIDE_INLINE void add_sparse(std::size_t first, std::uint64_t word) {
    constexpr int few = 4;
    const int count = count_bits(word);
    if (count > few) return add_bytes<8>(first, word);
    // Writing spare entries is cheaper than a branch.
    for (int i = 0; i < few; ++i, word &= word - 1) {
      end_[i] = static_cast<std::uint16_t>(first + __builtin_ctzll(word | std::uint64_t{1} << 63));
    }
    end_ += count;
  }

  /// How many were added, without those in the padding past `block_size`.
  [[nodiscard]] SAMESIDE_INLINE std::size_t count(std::size_t block_size) const {
    const std::uint16_t* end = end_;
    while (end != begin_ && end[-1] >= block_size) --end;
    return end - begin_;
  }

 private:
  template <int Count>
  SAMESIDE_INLINE void add_bytes(std::size_t first, std::uint64_t bytes) {
    Positions firsts = Positions{} + static_cast<std::uint16_t>(first);
    for (int k = 0; k < Count; ++k, bytes >>= 8, firsts += 8) {
      Positions positions;
      std::memcpy(&positions, set_bits.of[bytes & 0xff], sizeof(positions));
      positions += firsts;
      std::memcpy(end_, &positions, sizeof(positions));
      end_ += count_bits(bytes & 0xff);
    }
  }

  std::uint16_t* begin_;
  std::uint16_t* end_;
};

/// Lists `start + i` for each of the first `size` bits i that is set, and returns how many.
/// Kernels note their bits first and list them afterwards: a store whose address waits on a long
/// computation holds up the loads behind it.
[[gnu::noinline]] inline std::size_t list_steps(const std::uint16_t* steps, std::size_t size,
                                                std::uint16_t* to, std::size_t start = 0) {
  PositionList list(to);
  std::size_t first = 0;
  for (; first + 64 <= size; first += 64) {
    std::uint64_t word = 0;
    std::memcpy(&word, steps + first / block_step, sizeof(word));
    list.add_sparse(start + first, word);
  }
  for (; first < size; first += block_step) list.add_step(start + first, steps[first / block_step]);
  return list.count(start + size);
}

/// Lists the positions that pass a test, and returns how many. `test(k)` gives the mask of a vector
/// of positions from k on, and is called up to the end of the last step.
template <class Test>
SAMESIDE_INLINE std::size_t list_where(std::size_t size, std::uint16_t* to, Test test) {
  StepBits steps;
  for (std::size_t first = 0; first < size; first += block_step) {
    unsigned step_bits = 0;
    for (std::size_t k = 0; k < block_step; k += Words::size)
      step_bits |= bits_of(test(first + k)) << k;
    steps[first / block_step] = static_cast<std::uint16_t>(step_bits);
  }
  return list_steps(steps, size, to);
}

}  // namespace sameside::SAMESIDE_ISA
