#include "runtime/chunks.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

#include "runtime/float_mode.hpp"

#if defined(_OPENMP)
#include <omp.h>
#endif

namespace sameside {

unsigned available_threads() noexcept {
#if defined(_OPENMP)
  return static_cast<unsigned>(omp_get_max_threads());
#else
  return 1;
#endif
}

namespace runtime {
namespace {

struct Job {
  std::size_t size;
  FunctionRef<Range> visit;
  std::atomic<std::size_t> next{0};
};

void take_chunks(void* erased, std::size_t /*task*/) {
  Job& job = *static_cast<Job*>(erased);
  const StandardFloatMode mode;
  for (;;) {
    const std::size_t first = job.next.fetch_add(chunk_size, std::memory_order_relaxed);
    if (first >= job.size) return;
    job.visit({first, std::min(chunk_size, job.size - first)});
  }
}

void run_on_openmp(void* /*context*/, std::size_t count, Scheduler::Task task, void* job) {
#if defined(_OPENMP)
#pragma omp parallel for num_threads(static_cast <int>(count))
#endif
  for (std::size_t index = 0; index < count; ++index) task(job, index);
}

std::size_t worker_count(const Scheduler& scheduler) {
  // OpenMP ends the process when it cannot start a thread, so an absurd count must not reach it.
  constexpr unsigned max_openmp_threads = 1024;
  if (scheduler.run == nullptr) {
    return scheduler.workers == 0 ? available_threads()
                                  : std::min(scheduler.workers, max_openmp_threads);
  }
  return scheduler.workers == 0 ? std::thread::hardware_concurrency() : scheduler.workers;
}

}  // namespace

bool is_parallel(std::size_t size, const Threads& threads) noexcept {
  return size > chunk_size && worker_count(threads.scheduler()) > 1;
}

std::size_t RunningTotal::add_in_order(Range chunk, std::size_t amount) noexcept {
  while (turn_.load(std::memory_order_acquire) != chunk.first) std::this_thread::yield();
  const std::size_t before = total_;
  total_ += amount;
  turn_.store(chunk.first + chunk.size, std::memory_order_release);
  return before;
}

void for_each_chunk(std::size_t size, const Threads& threads, FunctionRef<Range> visit) noexcept {
  if (size <= chunk_size) {
    const StandardFloatMode mode;
    if (size > 0) visit({0, size});
    return;
  }
  Job job{size, visit};
  const Scheduler& scheduler = threads.scheduler();
  const std::size_t workers = std::min(worker_count(scheduler), (size - 1) / chunk_size + 1);
  if (workers <= 1) {
    take_chunks(&job, 0);
  } else {
    const auto run = scheduler.run == nullptr ? run_on_openmp : scheduler.run;
    run(scheduler.context, workers, take_chunks, &job);
  }
}

}  // namespace runtime
}  // namespace sameside
