// Asking early for what a stream will need. That may be past the caller's array: a prefetch never
// faults, and nothing depends on it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/inline.hpp"

namespace sameside::SAMESIDE_ISA {

SAMESIDE_INLINE void prefetch_line_ahead(const void* here) {
  constexpr std::size_t distance = 2048;
  const std::uintptr_t ahead = reinterpret_cast<std::uintptr_t>(here) + distance;
  __builtin_prefetch(reinterpret_cast<const void*>(ahead));  // NOLINT(performance-no-int-to-ptr)
}

template <class T>
SAMESIDE_INLINE void prefetch_ahead(const T* step) {
  constexpr std::size_t line = 64 / sizeof(T);
  for (std::size_t i = 0; i < block_step; i += line) prefetch_line_ahead(step + i);
}

}  // namespace sameside::SAMESIDE_ISA
