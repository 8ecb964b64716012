// One stored hash must come out of every build, on every CPU, however it is called.
#include "contract/digest.hpp"
#include "support/float_modes.hpp"
#include "support/isa_test.hpp"
#include "support/kernel_catalogue.hpp"
#include "support/test_scheduler.hpp"

namespace sameside::test {
namespace {

/// Enough that each thread has a chunk of its own.
DigestSetting on_threads(Threads threads, std::size_t count) {
  constexpr std::size_t chunk = 32'768;
  return {(count - 1) * chunk / digest_rows + 2, threads};
}

using SameBits = IsaTest;
SAMESIDE_ON_EVERY_ISA(SameBits);

TEST_P(SameBits, OnOneThread) { EXPECT_EQ(digest_of_everything({.repeats = 3}), stored_hash); }

#if defined(__x86_64__) || defined(__aarch64__)
TEST_P(SameBits, InAnyFloatModeWhichIsRestored) {
  for (const std::uint64_t change : mode_changes) {
    const auto in_changed_mode = [change](const auto& call) { in_mode(change, call); };
    EXPECT_EQ(digest_of_everything({.around = in_changed_mode}), stored_hash) << change;
  }
}
#endif

TEST(SameBitsOnThreads, Two) {
  EXPECT_EQ(digest_of_everything(on_threads(Threads{2}, 2)), stored_hash);
}

TEST(SlowSameBitsOnThreads, ThreeToEight) {
  for (unsigned count = 3; count <= 8; ++count)
    EXPECT_EQ(digest_of_everything(on_threads(Threads{count}, count)), stored_hash) << count;
}

TEST(SlowSameBitsOnThreads, OfAScheduler) {
  TestScheduler scheduler;
  EXPECT_EQ(digest_of_everything(on_threads(scheduler.threads(3), 3)), stored_hash);
}

}  // namespace
}  // namespace sameside::test
