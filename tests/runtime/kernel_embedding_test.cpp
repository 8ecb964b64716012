// Every kernel and query of a shape fits into its host: any threads, any floating-point mode, no
// heap, a small stack.
#include <algorithm>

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
  for_each_batch({{101, Family::uniform}}, [](const Batch& batch, const Rows& expected) {
    // Searches are slow enough for fewer of them to be shared.
    KernelCall call(batch, {}, {}, batch.target != nullptr ? 10'000 : 32'768 + 77);
    TestScheduler scheduler{TestScheduler::Order::concurrent};
    const bool is_scheduled = batch.precision == Precision::binary32;
    call.arguments.threads = is_scheduled ? scheduler.threads(3) : Threads{2};
    ASSERT_TRUE(same_answers(batch, call.answers(), expected));
    EXPECT_EQ(scheduler.most_tasks > 1, is_scheduled);
  });
}

TEST_P(KernelEmbedding, TheCallersFloatModeChangesNoAnswer) {
  for_each_batch({{44}, {44, {}, all_but_first}}, [](const Batch& batch, const Rows& expected) {
    for (std::uint64_t change : mode_changes) {
      const KernelCall call(batch);
      in_mode(change, [&] { EXPECT_TRUE(call.run().ok()); });
      ASSERT_TRUE(same_answers(batch, call.written(), expected)) << "mode change " << change;
    }
  });
}

TEST_P(KernelEmbedding, TheDeepestFallbackNeedsNoHeapAndFitsAFibersStack) {
  std::vector<Recipe> recipes{{99}};
  for (Family family : {Family::any_magnitude, Family::scaled_lattice, Family::moderate})
    recipes.insert(recipes.end(), 4, {20, family});
  std::size_t deepest = 0;
  // The recipes of one kernel share a thread, which is slow to start.
  std::list<KernelCall> calls;
  for_each_batch(recipes, [&](const Batch& batch, const Rows& /*expected*/) {
    calls.emplace_back(batch);
    calls.emplace_back(batch, Placement{1, 2}, Placement{0, 2});
    if (calls.size() < 2 * recipes.size()) return;
    const std::size_t limit = batch.target != nullptr ? most_stack_bytes : fiber_stack_bytes;
    const auto work = [&] {
      for (const KernelCall& call : calls) EXPECT_TRUE(call.run().ok());
    };
    deepest = std::max(deepest, expect_no_heap_and_little_stack(limit, work));
    calls.clear();
  });
  RecordProperty("stack_bytes", static_cast<int>(deepest));
}

}  // namespace
}  // namespace sameside::test
