// Threads, for code that knows nothing of the runtime.
#pragma once

#include <atomic>
#include <cstddef>

#include "base/function_ref.hpp"

namespace sameside {

/// `workers(most, work)` calls `work` from one to `most` times, side by side where it can, and
/// returns when all those calls have. Each runs in the standard floating-point mode.
using Workers = FunctionRef<std::size_t, FunctionRef<>>;

/// Hands out the numbers below `count`, each once.
class TaskCounter {
 public:
  explicit TaskCounter(std::size_t count) : count_(count) {}

  /// False if none is left.
  bool take(std::size_t& task) {
    task = next_.fetch_add(1, std::memory_order_relaxed);
    return task < count_;
  }

 private:
  std::atomic<std::size_t> next_{0};
  const std::size_t count_;
};

/// Calls `visit(task)` for each number below `count`, on at most `most` workers.
template <class Visit>
void for_each_task(Workers workers, std::size_t count, std::size_t most, Visit visit) {
  TaskCounter tasks(count);
  workers(count < most ? count : most, [&] {
    for (std::size_t task = 0; tasks.take(task);) visit(task);
  });
}

}  // namespace sameside
