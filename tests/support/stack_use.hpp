// Measures how much stack a piece of work needs.
#pragma once

#include <cstddef>
#include <functional>

namespace sameside::test {

inline constexpr std::size_t fiber_stack_bytes = 65'536;
/// Queries of sets, meshes and crops leave a quarter of that free.
inline constexpr std::size_t most_stack_bytes = 49'152;

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SAMESIDE_SANITIZED
#endif
#endif

/// Sanitizers pad every frame, and an unoptimised build keeps every temporary.
#if defined(SAMESIDE_SANITIZED) || defined(__SANITIZE_ADDRESS__) || \
    defined(__SANITIZE_THREAD__) || !defined(__OPTIMIZE__)
inline constexpr bool stack_use_is_typical = false;
#else
inline constexpr bool stack_use_is_typical = true;
#endif

/// Runs it on a thread with a painted stack, and returns the depth in bytes that it wrote to.
std::size_t stack_use(const std::function<void()>& work);

}  // namespace sameside::test
