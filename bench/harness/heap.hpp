// The memory of peers, which do not report their own.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <optional>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace sameside::bench {

/// Always 0 where the allocator does not say.
inline std::size_t heap_bytes_in_use() {
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
  const auto heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
#else
  return 0;
#endif
}

/// How much more of the heap is in use after `work`, if that can be seen.
template <class Work>
std::optional<std::size_t> heap_growth(Work work) {
  const std::size_t before = heap_bytes_in_use();
  work();
  const std::size_t after = heap_bytes_in_use();
  return after > before ? std::optional(after - before) : std::nullopt;
}

}  // namespace sameside::bench
