// Asking early for what a stream will need. That may be past the caller's array: a prefetch never
// faults, and nothing depends on it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/inline.hpp"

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
  /// A block that is not from the driver has none, and asking for address 0 would be slow.
  template <class T>
  SAMESIDE_INLINE Prefetcher(const Block<T>& block, std::size_t first)
      : ahead_(block.ahead), done_(first / block_step * ahead_.step_bytes) {
    const auto own = reinterpret_cast<std::uintptr_t>(block.in[0]);
    if (ahead_.step_bytes == 0) ahead_ = {{own, own, own, own}, 0};
  }

  SAMESIDE_INLINE void step() {
    for (const std::uintptr_t stretch : ahead_.stretches) prefetch_address(stretch + done_);
    done_ += ahead_.step_bytes;
  }

 private:
  Lookahead ahead_;
  std::size_t done_;
};

}  // namespace sameside::SAMESIDE_ISA
