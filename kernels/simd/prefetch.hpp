// Prefetching the points that a kernel will soon read. The address may be past the caller's array:
// a prefetch never faults, and nothing depends on it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/block.hpp"
#include "base/inline.hpp"

namespace sameside::SAMESIDE_ISA {

SAMESIDE_INLINE void prefetch_address(std::uintptr_t address) {
  __builtin_prefetch(reinterpret_cast<const void*>(address));  // NOLINT(performance-no-int-to-ptr)
}

SAMESIDE_INLINE void prefetch_line_ahead(const void* here) {
  prefetch_address(reinterpret_cast<std::uintptr_t>(here) + prefetch_distance);
}

template <class T>
SAMESIDE_INLINE void prefetch_ahead(const T* step) {
  constexpr std::size_t line = 64 / sizeof(T);
  for (std::size_t i = 0; i < block_step; i += line) prefetch_line_ahead(step + i);
}

/// Walks a block's lookahead, a step at a time.
class Prefetcher {
 public:
  /// Starts at the point `first` of a block of points.
  template <class Block>
  SAMESIDE_INLINE Prefetcher(const Block& points, std::size_t first)
      : ahead_(points.ahead), done_(first / block_step * ahead_.step_bytes) {
    // With nothing to prefetch, it asks for the block itself, since address 0 would be slow.
    const auto own = reinterpret_cast<std::uintptr_t>(points.x);
    if (ahead_.step_bytes == 0) ahead_ = {{own, own, own, own}, 0};
  }

  SAMESIDE_INLINE void step() {
    for (const std::uintptr_t address : ahead_.addresses) prefetch_address(address + done_);
    done_ += ahead_.step_bytes;
  }

 private:
  Lookahead ahead_;
  std::size_t done_;
};

}  // namespace sameside::SAMESIDE_ISA
