// Checks that a piece of work fits on a small stack, with no heap.
#pragma once

#include <cstddef>
#include <functional>

namespace sameside::test {

inline constexpr std::size_t fiber_stack_bytes = 65'536;
/// Queries of built shapes leave 12 KiB of that free.
inline constexpr std::size_t most_stack_bytes = 53'248;

/// Runs it on a thread with a painted stack. It must allocate nothing, and stay above a depth of
/// `limit` bytes. Returns the depth that it wrote to.
std::size_t expect_no_heap_and_little_stack(std::size_t limit, const std::function<void()>& work);

}  // namespace sameside::test
