// Where a built shape gets its memory.
#pragma once

#include <cstddef>

namespace sameside {

/// The caller's heap, in place of `operator new`. A build takes all its memory from it, scratch
/// space too, on the calling thread. If the build is given threads, they call it too, one at a
/// time. The shape keeps a copy of this struct, and gives its memory back on the thread that
/// destroys it, so `context` must outlive the shape.
struct Allocator {
  /// `bytes` is a positive multiple of `alignment`, which is a power of two. Returning null makes
  /// the build fail with `out_of_memory`. It must not throw.
  void* (*allocate)(void* context, std::size_t bytes, std::size_t alignment) = nullptr;
  /// Gets what `allocate` returned and was given. May be null, for an arena that is freed whole.
  void (*deallocate)(void* context, void* memory, std::size_t bytes,
                     std::size_t alignment) = nullptr;
  void* context = nullptr;
};

}  // namespace sameside
