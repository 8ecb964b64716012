// Every kernel fits into its host: any threads, any floating-point mode, no heap, a small stack.
#include <algorithm>

#include "support/allocation_watch.hpp"
#include "support/float_modes.hpp"
#include "support/hard_batches.hpp"
#include "support/isa_test.hpp"
#include "support/stack_use.hpp"
#include "support/test_scheduler.hpp"

namespace sameside::test {
namespace {

using KernelEmbedding = IsaTest;
SAMESIDE_ON_EVERY_ISA(KernelEmbedding);

TEST_P(KernelEmbedding, ThreadsChangeNoAnswer) {
  constexpr std::size_t size = 32'768 + 77;
  Random random = seeded_random();
  for (const Kernel& kernel : kernel_catalogue()) {
    const Precision precision = random.pick(precisions);
    const Batch batch = hard_batch(kernel, precision, Family::uniform, 101, 0, random);
    const Rows expected = reference_answers(batch);
    TestScheduler scheduler{TestScheduler::Order::concurrent};
    for (Threads threads : {scheduler.threads(3), Threads{2}}) {
      KernelCall call(batch, {}, {}, size);
      call.arguments.threads = threads;
      ASSERT_TRUE(same_answers(batch, call.answers(), expected));
      EXPECT_TRUE(call.outputs_repeat()) << kernel.name;
    }
    EXPECT_GT(scheduler.most_tasks, 1U) << kernel.name;
  }
}

#if defined(__x86_64__) || defined(__aarch64__)
TEST_P(KernelEmbedding, TheCallersFloatModeChangesNoAnswer) {
  for_each_kernel([](const Kernel& kernel, Precision precision, Random& random) {
    for (unsigned broadcast : {0U, all_but_first(kernel)}) {
      const Batch batch = mixed_batch(kernel, precision, 44, broadcast, random);
      const Rows expected = reference_answers(batch);
      for (std::uint64_t change : mode_changes) {
        const KernelCall call(batch);
        in_mode(change, [&] { EXPECT_TRUE(call.run().ok()); });
        ASSERT_TRUE(same_answers(batch, call.written(), expected)) << "mode change " << change;
      }
    }
  });
}
#endif

TEST_P(KernelEmbedding, NothingIsAllocated) {
  for_each_kernel([](const Kernel& kernel, Precision precision, Random& random) {
    const KernelCall call(mixed_batch(kernel, precision, 99, 0, random), {1, 2});
    const AllocationWatch watch;
    EXPECT_TRUE(call.run().ok());
    EXPECT_EQ(watch.attempts(), 0U) << kernel.name;
  });
}

TEST_P(KernelEmbedding, TheDeepestFallbackFitsAFibersStack) {
  if (!stack_use_is_typical) GTEST_SKIP() << "this build has larger frames";
  std::size_t deepest = 0;
  for_each_kernel([&](const Kernel& kernel, Precision precision, Random& random) {
    std::list<KernelCall> calls;
    for (Family family : {Family::any_magnitude, Family::scaled_lattice, Family::moderate}) {
      for (int round = 0; round < 4; ++round) {
        calls.emplace_back(hard_batch(kernel, precision, family, 20, 0, random));
      }
    }
    const std::size_t bytes = stack_use([&] {
      for (const KernelCall& call : calls) EXPECT_TRUE(call.run().ok());
    });
    EXPECT_LE(bytes, fiber_stack_bytes) << kernel.name;
    deepest = std::max(deepest, bytes);
  });
  RecordProperty("stack_bytes", static_cast<int>(deepest));
}

}  // namespace
}  // namespace sameside::test
