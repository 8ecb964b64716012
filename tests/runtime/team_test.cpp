// Threaded calls after a fork, and in a process that cannot have the threads that it asks for.
#if defined(_OPENMP) && defined(__linux__)
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <latch>
#include <thread>
#include <vector>

#include "runtime/chunks.hpp"

namespace sameside::runtime {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20;

/// Unlike an assertion's, this failure reaches the parent of a forked process.
void require(bool holds) {
  if (!holds) std::_Exit(EXIT_FAILURE);
}

void run_batch(unsigned threads) {
  constexpr std::size_t size = 100'000;
  std::atomic<std::size_t> visited{0};
  for_each_chunk({size, 1000}, Threads{threads}, [&](Range chunk) { visited += chunk.size; });
  require(visited == size);
}

std::ptrdiff_t live_threads() {
  return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
}

void set_limit(int resource, std::size_t most) {
  const rlimit limit{most, most};
  require(setrlimit(resource, &limit) == 0);
}

void leave_address_space(std::size_t bytes) {
  std::size_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  set_limit(RLIMIT_AS, pages * getpagesize() + bytes);
}

/// Runs `body` in a newly started copy of this program, which must neither fail nor hang.
template <class Body>
void expect_to_survive(const Body& body) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto run = [&] {
    alarm(120);
    body();
    std::_Exit(EXIT_SUCCESS);
  };
  EXPECT_EXIT(run(), testing::ExitedWithCode(EXIT_SUCCESS), "");
}

void fork_and_run(int generations) {
  if (fork() == 0) {
    alarm(60);
    run_batch(4);
    require(live_threads() == 4);
    if (generations > 1) fork_and_run(generations - 1);
    std::_Exit(EXIT_SUCCESS);
  }
  int status = 0;
  require(wait(&status) > 0 && status == 0);
  run_batch(4);
}

TEST(Team, WorksOnBothSidesOfAFork) {
  expect_to_survive([] {
    run_batch(4);
    fork_and_run(2);
  });
}

TEST(Team, WorksInAChildOfAProgramThatUsesOpenMpItself) {
  expect_to_survive([] {
#pragma omp parallel num_threads(3)
    run_batch(4);
    fork_and_run(1);
  });
}

TEST(Team, TakesSomeOfTheAddressSpaceAndLeavesSome) {
  expect_to_survive([] {
    leave_address_space(500 * megabyte);
    for (int call = 0; call < 20; ++call) run_batch(1000);
    require(live_threads() > 1);
    void* volatile block = std::malloc(100 * megabyte);
    require(block != nullptr);
    std::free(block);
  });
}

TEST(Team, AllowsForLargeStacks) {
  setenv("OMP_STACKSIZE", "200M", 1);
  expect_to_survive([] {
    leave_address_space(500 * megabyte);
    run_batch(8);
  });
  unsetenv("OMP_STACKSIZE");
}

TEST(Team, AllowsForRoomThatWasLostWhileItWasSmall) {
  expect_to_survive([] {
    run_batch(64);
    for (int call = 0; call < 20; ++call) run_batch(2);
    leave_address_space(20 * megabyte);
    run_batch(64);
  });
}

TEST(Team, CallersDoNotCountOnTheSameRoom) {
  expect_to_survive([] {
    std::latch limited(1), all_done(4);
    std::vector<std::jthread> callers(4);
    for (std::jthread& caller : callers) {
      caller = std::jthread([&] {
        limited.wait();
        run_batch(40);
        all_done.arrive_and_wait();
      });
    }
    leave_address_space(800 * megabyte);
    limited.count_down();
  });
}

TEST(Team, GoesOnUnderAProcessLimit) {
  for (const std::size_t most : {1, 2, 3, 20}) {
    expect_to_survive([most] {
      // The limit does not bind the superuser.
      constexpr uid_t unprivileged = 54'321;
      require(getuid() != 0 || setuid(unprivileged) == 0);
      set_limit(RLIMIT_NPROC, most);
      for (const unsigned threads : {2, 128, 3}) run_batch(threads);
    });
  }
}

}  // namespace
}  // namespace sameside::runtime
#endif
