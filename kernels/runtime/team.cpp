#include "runtime/team.hpp"

#if defined(_OPENMP)
#include <omp.h>
#include <pthread.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <mutex>

#include "runtime/thread_probe.hpp"
#endif

namespace sameside::runtime {

#if defined(_OPENMP)
namespace {

using Clock = std::chrono::steady_clock;

/// OpenMP keeps the threads of a caller's last team. It ends those that a smaller team leaves out,
/// and starts those that a larger one lacks. If one cannot start, it ends the process.
struct Team {
  /// The calling thread counts as one.
  std::size_t size = 1;
  /// How many calls in a row had fewer tasks than that.
  unsigned smaller_calls = 0;
  /// A team that could not grow does not try again before this time.
  Clock::time_point next_try;
};

thread_local Team last_team;

/// Held from counting the threads that can start until the team has started, so that two callers do
/// not both count the same spare threads.
std::mutex growing;

#if !defined(_WIN32)
/// A forked child has none of OpenMP's threads, and would wait for them for ever.
void end_team_before_fork() {
  if (omp_pause_resource_all(omp_pause_soft) == 0) last_team = {};
}

/// The thread that held the lock may not exist in the child.
void unlock_in_child() { std::construct_at(&growing); }

// This runs on loading, because the team may also be one that the program started for itself.
[[maybe_unused]] const int fork_handlers =
    pthread_atfork(end_team_before_fork, nullptr, unlock_in_child);
#endif

/// Idle threads cost less to wake than to end and start again, so a team is slow to shrink.
std::size_t size_without_growing(Team& team, std::size_t tasks) {
  constexpr unsigned calls_before_shrinking = 8;
  team.smaller_calls = tasks < team.size ? team.smaller_calls + 1 : 0;
  if (team.smaller_calls < calls_before_shrinking) return team.size;
  team.smaller_calls = 0;
  return tasks;
}

/// Near a limit, the team takes half of what there is room for, and the program keeps the rest.
std::size_t size_with_room(const Team& team, std::size_t tasks) {
  const std::size_t room = team.size + count_startable_threads(tasks - team.size + 1);
  return room > tasks ? tasks : std::max(team.size, (room + 1) / 2);
}

}  // namespace

void run_on_team(void* /*context*/, std::size_t count, Scheduler::Task task, void* job) noexcept {
  if (omp_get_active_level() >= omp_get_max_active_levels()) {
    for (std::size_t index = 0; index < count; ++index) task(job, index);
    return;
  }
  // Inside the program's own parallel region, OpenMP starts new threads for every team.
  Team nested_team;
  Team& team = omp_get_level() == 0 ? last_team : nested_team;
  const bool grows = count > team.size && Clock::now() >= team.next_try;
  if (grows) growing.lock();
  team.size = grows ? size_with_room(team, count) : size_without_growing(team, count);

#pragma omp parallel num_threads(static_cast <int>(team.size))
  {
    const auto member = static_cast<std::size_t>(omp_get_thread_num());
    const auto members = static_cast<std::size_t>(omp_get_num_threads());
    if (member == 0) {
      if (grows) growing.unlock();
      team.size = members;
    }
    for (std::size_t index = member; index < count; index += members) task(job, index);
  }
  if (grows && team.size < count) team.next_try = Clock::now() + std::chrono::seconds(10);
}
#else
void run_on_team(void* /*context*/, std::size_t count, Scheduler::Task task, void* job) noexcept {
  for (std::size_t index = 0; index < count; ++index) task(job, index);
}
#endif

}  // namespace sameside::runtime
