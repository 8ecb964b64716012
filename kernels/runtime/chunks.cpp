#include "runtime/chunks.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>

#include "base/block.hpp"
#include "runtime/cores.hpp"
#include "runtime/float_mode.hpp"
#include "runtime/team.hpp"

namespace sameside {

unsigned available_threads() noexcept {
#if defined(_OPENMP)
  return runtime::usable_cores();
#else
  return 1;
#endif
}

namespace runtime {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t min_chunk_size = block_step;

std::atomic<InterruptCheck> interrupt_check{nullptr};

/// How many elements take about as long as waking a thread: some tens of microseconds.
std::size_t size_worth_a_thread(Work work) {
  const std::size_t size = max_chunk_size / std::max<Nanoseconds>(work.each, 1);
  const std::size_t step = size >= max_block_size ? max_block_size : min_chunk_size;
  return std::max(size / step * step, min_chunk_size);
}

struct Job {
  std::size_t size;
  std::size_t chunk_size;
  FunctionRef<Range> visit;
  std::atomic<std::size_t> next{0};
  /// When `take_timed_chunks` returns, even if chunks are left.
  Clock::time_point pause_at{};

  /// Visits up to `most` elements. False if there were none left.
  bool take_chunk(std::size_t most) {
    const std::size_t first = next.fetch_add(most, std::memory_order_relaxed);
    if (first >= size) return false;
    visit({first, std::min(most, size - first)});
    return true;
  }
};

void take_chunks(void* erased, std::size_t /*task*/) {
  Job& job = *static_cast<Job*>(erased);
  const StandardFloatMode mode;
  while (job.take_chunk(job.chunk_size)) continue;
}

/// An element may cost a million times its estimate, so chunks start small and grow only while they
/// prove quick.
void take_timed_chunks(void* erased, std::size_t /*task*/) {
  constexpr std::size_t growth = 8;
  constexpr auto quick = std::chrono::milliseconds(1);
  Job& job = *static_cast<Job*>(erased);
  const StandardFloatMode mode;
  std::size_t size = min_chunk_size;
  for (Clock::time_point start = Clock::now(); job.take_chunk(size);) {
    const Clock::time_point end = Clock::now();
    if (end >= job.pause_at) return;
    if (end - start < quick) size = std::min(size * growth, job.chunk_size);
    if (end - start > 2 * growth * quick) size = min_chunk_size;
    start = end;
  }
}

std::size_t worker_count(const Scheduler& scheduler) {
  // An absurd count would use up the threads of the whole system.
  constexpr unsigned max_team_size = 1024;
  if (scheduler.run != nullptr)
    return scheduler.workers == 0 ? std::thread::hardware_concurrency() : scheduler.workers;
  return std::min(scheduler.workers == 0 ? available_threads() : scheduler.workers, max_team_size);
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
  // Whole blocks are quickest. They are used if each worker gets at least this many, so that the
  // workers still finish together.
  constexpr std::size_t blocks_per_worker = 8;
  const bool has_blocks_for_all = work.size / max_block_size >= workers * blocks_per_worker;
  return {workers, has_blocks_for_all ? std::max(least, max_block_size) : least};
}

}  // namespace

void WorkersOf::operator()(std::size_t most, FunctionRef<> work) const noexcept {
  const Scheduler::Task task = [](void* erased, std::size_t /*task*/) {
    const StandardFloatMode mode;
    (*static_cast<FunctionRef<>*>(erased))();
  };
  const Scheduler& scheduler = threads.scheduler();
  const std::size_t count = most <= 1 ? 1 : std::min(most, worker_count(scheduler));
  if (count <= 1) return task(&work, 0);
  (scheduler.run == nullptr ? run_on_team : scheduler.run)(scheduler.context, count, task, &work);
}

void set_interrupt_check(InterruptCheck check) noexcept { interrupt_check = check; }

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
  const Plan plan = plan_for(work, scheduler);
  Job job{work.size, plan.chunk_size, visit};
  const auto run_workers = [&](Scheduler::Task task) {
    if (plan.workers == 1) return task(&job, 0);
    const auto run = scheduler.run == nullptr ? run_on_team : scheduler.run;
    run(scheduler.context, plan.workers, task, &job);
  };
  const InterruptCheck is_interrupted = interrupt_check;
  if (is_interrupted == nullptr) return run_workers(take_chunks);

  job.chunk_size = size_worth_a_thread(work);
  do {
    job.pause_at = Clock::now() + std::chrono::milliseconds(100);
    run_workers(take_timed_chunks);
  } while (job.next < job.size && !is_interrupted());
}

}  // namespace runtime
}  // namespace sameside
