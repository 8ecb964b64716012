// Every input and output may end at an unmapped page, or start at one.
#include <algorithm>

#include "support/hard_batches.hpp"
#include "support/hard_layers.hpp"
#include "support/isa_test.hpp"
#include "support/region_queries.hpp"

namespace sameside::test {
namespace {

using Fenced = IsaTest;
SAMESIDE_ON_EVERY_ISA(Fenced);

TEST_P(Fenced, KernelsAndShapeQueries) {
  const std::vector<Recipe> recipes{{1}, {15}, {64}, {64, {}, all_but_first}, {67}};
  for_each_batch(recipes, [&](const Batch& batch, const Rows& expected) {
    for (const Fence fence : fences) {
      const KernelCall call(batch, {.fence = fence}, {.fence = fence});
      ASSERT_TRUE(same_answers(batch, call.answers(), expected));
    }
  });
}

TEST_P(Fenced, FormsOfARegionQuery) {
  for (const std::size_t size : {1, 15, 64, 67, 1025}) {
    const Scene scene = sample_scene(size);
    const Truths truths = reference_truths(scene);
    for (const Path path : paths) {
      const Fence fence = path == IndexKind::coarse ? Fence::before : Fence::after;
      GuardedBytes memory(std::span(scene.outline.ring_offsets).size_bytes(), 0, fence);
      const std::span offsets = elements<std::uint32_t>(memory.bytes());
      std::ranges::copy(scene.outline.ring_offsets, offsets.begin());
      const Region region({scene.outline.vertices.view(), Offsets(offsets)}, path);
      for (Query query : each_form()) {
        query.fence = fence;
        if (query.form == Form::select) query.room = count_matches(truths);
        EXPECT_TRUE(answers(region, query, scene.points.view(), truths));
      }
    }
  }
}

TEST_P(Fenced, ListsOfMatches) {
  Random random(4);
  const PolygonSet set = *tiling(3, 0.2, Precision::binary64, random).set();
  const Scene scene = sample_scene(1025);
  const Points2<double> batch = points(scene.points.x(), scene.points.y());
  const std::size_t total = *find_all(batch, set, {});
  ASSERT_GT(total, 3U);
  for (const std::size_t room : {total, total - 3}) {
    std::vector<std::uint32_t> point(room);
    std::vector<std::int32_t> polygon(room);
    GuardedBytes first(4 * room, 0, Fence::after), second(4 * room, 0, Fence::after);
    const FindOutputs fenced{elements<std::uint32_t>(first.bytes()),
                             elements<std::int32_t>(second.bytes())};
    EXPECT_EQ(*find_all(batch, set, fenced), *find_all(batch, set, {point, polygon}));
    EXPECT_TRUE(std::ranges::equal(fenced.point, point));
    EXPECT_TRUE(std::ranges::equal(fenced.polygon, polygon));
  }
}

}  // namespace
}  // namespace sameside::test
