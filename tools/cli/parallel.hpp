#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <exception>
#include <system_error>
#include <thread>
#include <type_traits>
#include <vector>

namespace sameside::cli {

/// Returns `job(0)` to `job(count - 1)`, run on up to `threads` threads; 0 means all cores. If jobs
/// throw, so does this, and always with the error that one thread would have met first.
template <class Job>
auto parallel_map(std::size_t count, unsigned threads, const Job& job) {
  std::vector<std::invoke_result_t<Job, std::size_t>> results(count);
  std::vector<std::exception_ptr> errors(count);
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        results[index] = job(index);
      } catch (...) {
        errors[index] = std::current_exception();
        next = count;
      }
    }
  };

  const std::size_t wanted =
      std::min<std::size_t>(count, threads == 0 ? std::thread::hardware_concurrency() : threads);
  {
    std::vector<std::jthread> workers;
    try {
      while (workers.size() + 1 < wanted) workers.emplace_back(work);
    } catch (const std::system_error&) {
      // The system allows no more threads, so those that started share the work.
    }
    work();
  }

  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
  return results;
}

}  // namespace sameside::cli
