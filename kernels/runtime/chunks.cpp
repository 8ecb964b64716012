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

constexpr std::size_t min_chunk_size = 16;
constexpr std::size_t whole_block = 1024;

/// How many elements take about as long as waking a thread: some tens of microseconds.
std::size_t size_worth_a_thread(Work work) {
  constexpr double nanoseconds = 32768;
  // The caller may have unmasked the trap for an inexact result.
  const StandardFloatMode mode;
  const volatile double each = work.nanoseconds_each;
  if (!(each > nanoseconds / max_chunk_size)) return max_chunk_size;
  const volatile auto size = static_cast<std::size_t>(nanoseconds / each);
  const std::size_t step = size >= whole_block ? whole_block : min_chunk_size;
  return std::max(size / step * step, min_chunk_size);
}

struct Job {
  std::size_t size;
  std::size_t chunk_size;
  FunctionRef<Range> visit;
  std::atomic<std::size_t> next{0};
};

void take_chunks(void* erased, std::size_t /*task*/) {
  Job& job = *static_cast<Job*>(erased);
  const StandardFloatMode mode;
  for (;;) {
    const std::size_t first = job.next.fetch_add(job.chunk_size, std::memory_order_relaxed);
    if (first >= job.size) return;
    job.visit({first, std::min(job.chunk_size, job.size - first)});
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

struct Plan {
  std::size_t workers = 1;
  std::size_t chunk_size = max_chunk_size;
};

Plan plan_for(Work work, const Scheduler& scheduler) {
  if (work.size <= min_chunk_size || scheduler.workers == 1) return {};
  const std::size_t least = size_worth_a_thread(work);
  if (work.size <= least) return {};
  const std::size_t workers = std::min(worker_count(scheduler), (work.size - 1) / least + 1);
  if (workers <= 1) return {};
  // Kernels are quickest on whole blocks. With this many each, the workers still end together.
  constexpr std::size_t blocks_per_worker = 8;
  const bool has_blocks_for_all = work.size / whole_block >= workers * blocks_per_worker;
  return {workers, has_blocks_for_all ? std::max(least, whole_block) : least};
}

}  // namespace

bool is_parallel(Work work, const Threads& threads) noexcept {
  return plan_for(work, threads.scheduler()).workers > 1;
}

std::size_t RunningTotal::add_in_order(Range chunk, std::size_t amount) noexcept {
  while (turn_.load(std::memory_order_acquire) != chunk.first) std::this_thread::yield();
  const std::size_t before = total_;
  total_ += amount;
  turn_.store(chunk.first + chunk.size, std::memory_order_release);
  return before;
}

void for_each_chunk(Work work, const Threads& threads, FunctionRef<Range> visit) noexcept {
  if (work.size <= min_chunk_size) {
    const StandardFloatMode mode;
    if (work.size > 0) visit({0, work.size});
    return;
  }
  const Scheduler& scheduler = threads.scheduler();
  const auto [workers, chunk_size] = plan_for(work, scheduler);
  Job job{work.size, chunk_size, visit};
  if (workers == 1) {
    take_chunks(&job, 0);
  } else {
    const auto run = scheduler.run == nullptr ? run_on_openmp : scheduler.run;
    run(scheduler.context, workers, take_chunks, &job);
  }
}

}  // namespace runtime
}  // namespace sameside
