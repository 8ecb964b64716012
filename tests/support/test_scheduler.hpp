// A caller's job system, which records how it was used.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <thread>
#include <vector>

#include "sameside/threads.hpp"

namespace sameside::test {

struct TestScheduler {
  enum class Order : std::uint8_t { forward, reversed, concurrent };
  using Work = std::function<void()>;

  [[nodiscard]] Threads threads(unsigned workers) { return Threads(Scheduler{run, this, workers}); }

  static void run(void* context, std::size_t count, Scheduler::Task task, void* job) {
    auto& self = *static_cast<TestScheduler*>(context);
    ++self.calls;
    self.most_tasks = std::max(self.most_tasks, count);
    std::vector<std::thread> pool;
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t index = self.order == Order::reversed ? count - 1 - i : i;
      const auto work = [=, &self] { self.wrap([=] { task(job, index); }); };
      if (self.order == Order::concurrent) {
        pool.emplace_back(work);
      } else {
        work();
      }
    }
    for (std::thread& thread : pool) thread.join();
  }

  Order order = Order::forward;
  /// Runs each task, on the thread that it was given to.
  std::function<void(const Work&)> wrap = [](const Work& work) { work(); };
  std::size_t calls = 0;
  std::size_t most_tasks = 0;
};

}  // namespace sameside::test
