// An Allocator that keeps accounts, and can fail.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "sameside/allocator.hpp"

namespace sameside::test {

struct CountingAllocator {
  [[nodiscard]] Allocator allocator() { return {allocate, deallocate, this}; }

  /// The allocation that returns null, counted from 0.
  std::size_t failing = SIZE_MAX;
  std::size_t attempts = 0;
  std::size_t bytes_held = 0;
  std::size_t peak_bytes = 0;

 private:
  static void* allocate(void* context, std::size_t bytes, std::size_t alignment) {
    auto& self = *static_cast<CountingAllocator*>(context);
    if (self.attempts++ == self.failing || bytes == 0 || bytes % alignment != 0) return nullptr;
    self.bytes_held += bytes;
    self.peak_bytes = std::max(self.peak_bytes, self.bytes_held);
    return std::aligned_alloc(alignment, bytes);
  }

  static void deallocate(void* context, void* memory, std::size_t bytes,
                         std::size_t /*alignment*/) {
    static_cast<CountingAllocator*>(context)->bytes_held -= bytes;
    std::free(memory);
  }
};

}  // namespace sameside::test
