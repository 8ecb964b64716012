// A call runs on the calling thread unless it is given Threads. Answers never depend on them.
#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>

#include "sameside/export.hpp"

namespace sameside {

/// The caller's job system, in place of OpenMP.
struct Scheduler {
  using Task = void (*)(void* job, std::size_t index);

  /// Calls `task(job, i)` once for each i below `count`, in any order, on any threads, and returns
  /// when all have returned. Running them one after another is correct too.
  void (*run)(void* context, std::size_t count, Task task, void* job) = nullptr;
  void* context = nullptr;
  /// The most tasks that one call hands over; 0 means one for each core.
  unsigned workers = 0;
};

/// A batch that should take less than some tens of microseconds runs on the calling thread whatever
/// this says.
class Threads {
 public:
  constexpr Threads() noexcept = default;
  /// Up to `count` OpenMP threads, or fewer if the system refuses more; 0 means
  /// `available_threads()`. A build without OpenMP uses one.
  constexpr explicit Threads(unsigned count) noexcept : scheduler_{nullptr, nullptr, count} {}
  constexpr explicit Threads(Scheduler scheduler) noexcept : scheduler_(scheduler) {}

  [[nodiscard]] constexpr const Scheduler& scheduler() const noexcept { return scheduler_; }

  /// Stands in for any options struct, with its other members at their defaults.
  template <class AnyOptions>
  requires std::same_as<decltype(AnyOptions::threads), Threads>
  constexpr operator AnyOptions() const noexcept {
    AnyOptions options{};
    options.threads = *this;
    return options;
  }

 private:
  Scheduler scheduler_{nullptr, nullptr, 1};
};

/// The options of calls that have none of their own.
struct Options {
  Threads threads{};
};

/// How many threads `Threads{0}` uses: OMP_NUM_THREADS if that is set, or else the cores that the
/// affinity mask and the CPU quota allow. It is 1 in a build without OpenMP.
SAMESIDE_API unsigned available_threads() noexcept;

}  // namespace sameside
