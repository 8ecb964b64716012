// Sharing a batch between threads.
#pragma once

#include <cstddef>

#include "runtime/function_ref.hpp"
#include "sameside/threads.hpp"

namespace sameside::runtime {

/// Some tens of microseconds of work: about what waking a thread costs.
inline constexpr std::size_t chunk_size = 32768;

struct Range {
  std::size_t first;
  std::size_t size;
};

/// Calls `visit` on each chunk of `size` elements, in the standard floating-point mode. Chunks are
/// begun in ascending order, so one may wait for an earlier one under any scheduler.
void for_each_chunk(std::size_t size, const Threads& threads, FunctionRef<Range> visit) noexcept;

}  // namespace sameside::runtime
