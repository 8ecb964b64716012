// Threads change no answer.
#include <thread>
#include <vector>

#include "support/isa_test.hpp"
#include "support/region_queries.hpp"
#include "support/test_scheduler.hpp"

namespace sameside::test {
namespace {

using Order = TestScheduler::Order;
using Threading = IsaTest;
SAMESIDE_ON_EVERY_ISA(Threading);

TEST_P(Threading, AnyThreadCountGivesTheSameAnswers) {
  EXPECT_GE(available_threads(), 1U);
  const Scene scene = sample_scene(100'003, Precision::binary32);
  const Truths truths = reference_truths(scene);
  for (Path path : {bare_rings, Path(IndexKind::fine)}) {
    for (unsigned count : {0, 2, 7}) {
      EXPECT_TRUE(answers_all({scene.outline, path}, each_form(Threads{count}), scene.points.view(),
                              truths))
          << count << " threads";
    }
  }
}

TEST_P(Threading, ASchedulerMayRunTasksInAnyOrder) {
  const Scene scene = sample_scene(100'003);
  const Truths truths = reference_truths(scene);
  const Region region(scene.outline, IndexKind::coarse);
  for (Order order : {Order::forward, Order::reversed, Order::concurrent}) {
    for (unsigned workers : {2, 1000}) {
      TestScheduler scheduler{order};
      const std::vector<Query> queries = each_form(scheduler.threads(workers));
      EXPECT_TRUE(answers_all(region, queries, scene.points.view(), truths)) << workers;
      EXPECT_GE(scheduler.calls, queries.size());
      EXPECT_GT(scheduler.most_tasks, 1U);
      EXPECT_LE(scheduler.most_tasks, workers);
    }
  }
}

TEST_P(Threading, OnlyALargeBatchReachesTheScheduler) {
  constexpr std::size_t large = 100'003;
  for (std::size_t size : {std::size_t{0}, std::size_t{100}, large}) {
    const Scene scene = sample_scene(size);
    TestScheduler scheduler;
    EXPECT_TRUE(answers_all({scene.outline, IndexKind::fine}, each_form(scheduler.threads(4)),
                            scene.points.view(), reference_truths(scene)));
    EXPECT_EQ(scheduler.calls > 0, size == large) << size;
  }
}

TEST_P(Threading, ManyThreadsMayQueryOnePolygon) {
  const Scene scene = sample_scene(5000);
  const Truths truths = reference_truths(scene);
  const Region region(scene.outline, IndexKind::fine);
  std::vector<std::thread> pool(4);
  for (std::thread& thread : pool) {
    thread = std::thread(
        [&] { EXPECT_TRUE(answers_all(region, every_query(), scene.points.view(), truths)); });
  }
  for (std::thread& thread : pool) thread.join();
}

}  // namespace
}  // namespace sameside::test
