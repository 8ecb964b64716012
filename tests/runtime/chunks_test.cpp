// How a batch is cut into chunks, and how it is interrupted.
#include "runtime/chunks.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

namespace sameside::runtime {
namespace {

TEST(Chunks, TheCostDecidesWhetherABatchIsShared) {
  const Threads four{4};
  EXPECT_FALSE(is_parallel({10'000, 1}, four));
  EXPECT_TRUE(is_parallel({100'000, 1}, four));
  EXPECT_FALSE(is_parallel({100, 200}, four));
  EXPECT_TRUE(is_parallel({10'000, 200}, four));
  EXPECT_FALSE(is_parallel({16, 1'000'000}, four));
  EXPECT_TRUE(is_parallel({17, 1'000'000}, four));
  EXPECT_FALSE(is_parallel({100'000, 1'000'000}, Threads{1}));
}

/// The parameter is the number of threads.
class Interrupts : public testing::TestWithParam<unsigned> {
 protected:
  void SetUp() override { checks = 0; }
  void TearDown() override { set_interrupt_check(nullptr); }

  /// Visits elements that take far longer than their estimate. Returns how often each was visited.
  static std::vector<int> visit_slowly(std::size_t size) {
    std::vector<int> visits(size);
    RunningTotal total;
    for_each_chunk({size, 100}, Threads{GetParam()}, [&](Range chunk) {
      ++running;
      std::this_thread::sleep_for(chunk.size * std::chrono::microseconds(200));
      EXPECT_EQ(chunk.first % 16, 0U);
      EXPECT_EQ(total.add_in_order(chunk, chunk.size), chunk.first);
      for (std::size_t i = 0; i < chunk.size; ++i) ++visits[chunk.first + i];
      --running;
    });
    return visits;
  }

  template <bool Answer>
  static bool check() {
    EXPECT_EQ(running, 0);
    ++checks;
    return Answer;
  }

  static inline std::atomic<int> running = 0;
  static inline int checks = 0;
};
INSTANTIATE_TEST_SUITE_P(Threads, Interrupts, testing::Values(1, 3));

TEST_P(Interrupts, APauseLosesNoElement) {
  set_interrupt_check(check<false>);
  EXPECT_EQ(visit_slowly(3001), std::vector(3001, 1));
  EXPECT_GE(checks, 1);
}

TEST_P(Interrupts, ABatchIsGivenUpAtTheFirstPause) {
  set_interrupt_check(check<true>);
  const std::vector<int> visits = visit_slowly(100'000);
  EXPECT_EQ(checks, 1);
  // A sleep never ends early, so each thread has time for at most 500 elements and one more chunk.
  EXPECT_LE(std::ranges::count(visits, 1), GetParam() * 516);
}

TEST_P(Interrupts, QuickElementsDoNotLetAChunkOutgrowItsEstimate) {
  set_interrupt_check(check<false>);
  std::atomic<std::size_t> visited = 0;
  for_each_chunk({100'003, 512}, Threads{GetParam()}, [&](Range chunk) {
    EXPECT_LE(chunk.size, 64U);
    visited += chunk.size;
  });
  EXPECT_EQ(visited, 100'003U);
}

}  // namespace
}  // namespace sameside::runtime
