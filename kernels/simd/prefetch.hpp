#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/inline.hpp"

namespace sameside::SAMESIDE_ISA {

/// Asks for a later step of the stream that `step` is in. That may be past the caller's array: a
/// prefetch never faults, and nothing depends on it.
template <class T>
SAMESIDE_INLINE void prefetch_ahead(const T* step) {
  constexpr std::size_t distance = 2048;
  constexpr std::size_t line = 64;
  for (std::size_t offset = 0; offset < block_step * sizeof(T); offset += line) {
    const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(step) + distance + offset;
    __builtin_prefetch(
        reinterpret_cast<const void*>(address));  // NOLINT(performance-no-int-to-ptr)
  }
}

}  // namespace sameside::SAMESIDE_ISA
