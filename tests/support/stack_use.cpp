#include "support/stack_use.hpp"

#include <gtest/gtest.h>
#include <pthread.h>

#include <algorithm>
#include <cstdint>
#include <system_error>

#include "support/allocation_watch.hpp"
#include "support/guarded_memory.hpp"

namespace sameside::test {
namespace {

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SAMESIDE_SANITIZED
#endif
#endif

/// Sanitizers pad every frame, and an unoptimised build keeps every temporary.
#if defined(SAMESIDE_SANITIZED) || defined(__SANITIZE_ADDRESS__) || \
    defined(__SANITIZE_THREAD__) || !defined(__OPTIMIZE__)
constexpr bool stack_use_is_typical = false;
#else
constexpr bool stack_use_is_typical = true;
#endif

struct Job {
  const std::function<void()>& work;
  const void* first_frame = nullptr;
};

void* run_job(void* context) {
  Job& job = *static_cast<Job*>(context);
  job.first_frame = __builtin_frame_address(0);
  const AllocationWatch watch;
  job.work();
  EXPECT_EQ(watch.attempts(), 0U);
  return nullptr;
}

}  // namespace

std::size_t expect_no_heap_and_little_stack(std::size_t limit, const std::function<void()>& work) {
  FencedPages pages((stack_use_is_typical ? 2 : 16) * fiber_stack_bytes);
  const std::span<std::uint8_t> stack = pages.bytes();
  std::ranges::fill(stack, GuardedBytes::filler);

  Job job{work};
  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init(&attributes);
  int failure = pthread_attr_setstack(&attributes, stack.data(), stack.size());
  if (failure == 0) failure = pthread_create(&thread, &attributes, run_job, &job);
  pthread_attr_destroy(&attributes);
  if (failure != 0) throw std::system_error(failure, std::generic_category(), "starting a thread");
  pthread_join(thread, nullptr);

  const auto deepest =
      std::ranges::find_if(stack, [](std::uint8_t byte) { return byte != GuardedBytes::filler; });
  const auto depth =
      static_cast<std::size_t>(static_cast<const std::uint8_t*>(job.first_frame) - &*deepest);
  EXPECT_TRUE(!stack_use_is_typical || depth < limit) << depth << " bytes of stack";
  testing::Test::RecordProperty("stack_bytes", static_cast<int>(depth));
  return depth;
}

}  // namespace sameside::test
