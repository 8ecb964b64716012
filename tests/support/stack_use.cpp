#include "support/stack_use.hpp"

#include <pthread.h>

#include <algorithm>
#include <cstdint>
#include <system_error>

#include "support/guarded_memory.hpp"

namespace sameside::test {
namespace {

struct Job {
  const std::function<void()>& work;
  const void* first_frame = nullptr;
};

void* run_job(void* context) {
  Job& job = *static_cast<Job*>(context);
  job.first_frame = __builtin_frame_address(0);
  job.work();
  return nullptr;
}

}  // namespace

std::size_t stack_use(const std::function<void()>& work) {
  FencedPages pages(4 * fiber_stack_bytes);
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
  return static_cast<std::size_t>(static_cast<const std::uint8_t*>(job.first_frame) - &*deepest);
}

}  // namespace sameside::test
