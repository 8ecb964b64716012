// A PolygonSet against the reference, which asks each of its polygons in turn.
#include <algorithm>
#include <numeric>
#include <vector>

#include "api/shapes.hpp"
#include "reference/crossing_number.hpp"
#include "support/fails_with.hpp"
#include "support/hard_batches.hpp"
#include "support/hard_points.hpp"
#include "support/index_walk.hpp"
#include "support/isa_test.hpp"
#include "support/references.hpp"
#include "support/stack_use.hpp"
#include "support/test_scheduler.hpp"

namespace sameside::test {
namespace {

/// What `find`, `find_all` and `count` give.
struct Join {
  std::vector<std::int32_t> lowest;
  std::vector<std::uint32_t> point;
  std::vector<std::int32_t> polygon;
  std::vector<std::uint64_t> counts;
};

Join join(const Cloud& cloud, const PolygonSet& set, const FindOptions& options = {}) {
  Join found{std::vector(cloud.size(), 77), {}, {}, {}};
  found.counts.assign(set.polygon_count(), 77);
  std::visit(
      [&](const auto& batch) {
        ASSERT_TRUE(find(batch, set, found.lowest, options));
        // A call on one point has a walk of its own.
        for (std::size_t i = 0; i < batch.size(); i += batch.size() / 4096 + 1) {
          std::int32_t alone = 77;
          ASSERT_TRUE(find(batch.slice(i, 1), set, std::span(&alone, 1), options));
          ASSERT_EQ(alone, found.lowest[i]) << describe({cloud[i]});
        }
        ASSERT_TRUE(count(batch, set, found.counts, options));
        const std::size_t size = std::reduce(found.counts.begin(), found.counts.end());
        found.point.resize(size);
        found.polygon.resize(size);
        EXPECT_EQ(*find_all(batch, set, {found.point, found.polygon}, options), size);
      },
      cloud.view());
  return found;
}

Join expected_join(const Cloud& cloud, const reference::PlainShape& set, BoundaryRule rule) {
  Join found{
      std::vector(cloud.size(), -1), {}, {}, std::vector<std::uint64_t>(set.polygons.size())};
  for (std::uint32_t i = 0; i < cloud.size(); ++i) {
    for (const std::int32_t polygon :
         reference::find_all({cloud.x()[i], cloud.y()[i]}, set, rule)) {
      if (found.lowest[i] < 0) found.lowest[i] = polygon;
      found.point.push_back(i);
      found.polygon.push_back(polygon);
      ++found.counts[polygon];
    }
  }
  return found;
}

testing::AssertionResult same_join(const Cloud& cloud, const Join& actual, const Join& expected) {
  for (std::size_t i = 0; i < cloud.size(); ++i) {
    if (actual.lowest[i] == expected.lowest[i]) continue;
    return testing::AssertionFailure() << describe({cloud[i]}) << " is in " << expected.lowest[i]
                                       << ", not " << actual.lowest[i];
  }
  if (actual.counts != expected.counts) return testing::AssertionFailure() << "counts differ";
  if (actual.point != expected.point || actual.polygon != expected.polygon)
    return testing::AssertionFailure() << "matches differ";
  return testing::AssertionSuccess();
}

void expect_polygons_answers(const Layer& layer, Precision precision, Random& random) {
  const FillRule fill_rule = random.pick(fill_rules);
  const PolygonSet coarse = *layer.set({.fill_rule = fill_rule, .index = IndexKind::coarse});
  const PolygonSet fine = *layer.set({.fill_rule = fill_rule, .index = IndexKind::fine});
  const PolygonSet plain = *layer.set(unindexed(fill_rule));
  Cloud cloud = hard_points(layer.outline, 150, precision, random);
  for (const PolygonSet* set : {&coarse, &fine}) {
    if (const CellIndex* index = detail::data_of(*set).set.index)
      add_points_at_borders(cloud, layer.outline, *index, 4, random);
    EXPECT_LE(set->memory_bytes(), 48 * set->vertex_count() + 4 * set->polygon_count() + 65'536);
  }
  const reference::PlainShape shape = plain_set(layer, fill_rule);
  for (BoundaryRule rule : boundary_rules) {
    const Join expected = expected_join(cloud, shape, rule);
    if (layer.size() < 100) {
      EXPECT_TRUE(same_join(cloud, join(cloud, plain, {rule}), expected));
    }
    EXPECT_TRUE(on_every_isa([&] {
      return same_join(cloud, join(cloud, random.below(2) == 0 ? coarse : fine, {rule}), expected);
    }));
  }
}

TEST(PolygonSetJoin, AnswersAsEachPolygonDoesOnEveryInstructionSet) {
  Random random = seeded_random();
  for (Precision vertices : precisions) {
    for (const auto family : {small_layers, large_layers}) {
      for (const Layer& layer : family(vertices, random)) {
        SCOPED_TRACE(layer.name + " in " + type_name(vertices));
        expect_polygons_answers(layer, vertices, random);
        if (family != small_layers) continue;
        for (Precision precision : precisions) expect_polygons_answers(layer, precision, random);
      }
    }
  }
}

using PolygonSetQueries = IsaTest;
SAMESIDE_ON_EVERY_ISA(PolygonSetQueries);

TEST_P(PolygonSetQueries, GiveEachPointOfATilingOneOwner) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    for (double jitter : {0.0, 0.2}) {
      const Layer layer = tiling(30, jitter, precision, random);
      const Cloud cloud = hard_points(layer.outline, 5000, precision, random);
      std::vector<std::uint32_t> in_square;
      for (std::uint32_t i = 0; i < cloud.size(); ++i) {
        const double x = cloud.x()[i], y = cloud.y()[i];
        if (x >= 0 && x < 30 && y >= 0 && y < 30) in_square.push_back(i);
      }
      const PolygonSet set = *layer.set();
      EXPECT_EQ(join(cloud, set, {BoundaryRule::half_open}).point, in_square);
      EXPECT_GT(join(cloud, set).point.size(), in_square.size());
    }
  }
}

TEST_P(PolygonSetQueries, ListAndCountWithNoAllocationOnAFibersStack) {
  Random random = seeded_random();
  const Layer layer("mixed", Precision::binary64, mixed_magnitudes(Precision::binary64, random));
  const PolygonSet set = *layer.set();
  const Cloud cloud = hard_points(layer.outline, 300, Precision::binary64, random);
  Join out = join(cloud, set);
  const auto backward = points(&cloud.x().back(), &cloud.y().back(), cloud.size(), -8);
  std::vector<std::uint64_t> counts(layer.size());
  expect_no_heap_and_little_stack(most_stack_bytes, [&] {
    EXPECT_EQ(*find_all(backward, set, {out.point, out.polygon}), out.point.size());
    EXPECT_TRUE(count(backward, set, counts).ok());
  });
  EXPECT_EQ(counts, out.counts);
}

// Crowded cells and the last exact stage together are the deepest that a set's query goes.
TEST_P(PolygonSetQueries, LeaveAFiberRoomInAPileOfSpecks) {
  constexpr double unit = 0x1p-1060;
  Layer pile("pile", Precision::binary64);
  for (int i = 0; i < 20; ++i) pile.add(outline_of({{0, 0, 8 * unit, 0, 0, 8 * unit}}));
  const PolygonSet set = *pile.set();
  std::vector<std::uint64_t> counts(pile.size());
  expect_no_heap_and_little_stack(
      most_stack_bytes, [&] { EXPECT_TRUE(count(point(4 * unit, 4 * unit), set, counts).ok()); });
  EXPECT_EQ(counts, std::vector<std::uint64_t>(pile.size(), 1));
}

TEST(PolygonSetJoin, KeepsItsOrderOnThreadsAndFillsBuffersOfAnySize) {
  Random random = seeded_random();
  Layer layer = tiling(30, 0.2, Precision::binary32, random);
  layer.add(outline_of({{0, 0, 30, 0, 0, 30}}));
  const PolygonSet set = *layer.set();
  const Cloud cloud = hard_points(layer.outline, 70'001, Precision::binary32, random);
  const auto batch = std::get<Points2<float>>(cloud.view());
  const Join expected = join(cloud, set);
  const std::size_t total = expected.point.size();
  TestScheduler reversed{.order = TestScheduler::Order::reversed};
  TestScheduler concurrent{.order = TestScheduler::Order::concurrent};
  for (const Threads& threads :
       {Threads(), Threads(2), reversed.threads(3), concurrent.threads(3)}) {
    EXPECT_TRUE(same_join(cloud, join(cloud, set, threads), expected));
    EXPECT_EQ(*find_all(batch, set, {}, threads), total);
    for (std::size_t room : {std::size_t{1}, total / 2, total + 9}) {
      std::vector<std::uint32_t> point(room + 1, 77), wanted_point = point;
      std::vector<std::int32_t> polygon(room + 1, 77), wanted_polygon = polygon;
      std::copy_n(expected.point.begin(), std::min(room, total), wanted_point.begin());
      std::copy_n(expected.polygon.begin(), std::min(room, total), wanted_polygon.begin());
      EXPECT_EQ(*find_all(batch, set, {.point = {point.data(), room}}, threads), total);
      EXPECT_EQ(*find_all(batch, set, {.polygon = {polygon.data(), room}}, threads), total);
      EXPECT_TRUE(point == wanted_point && polygon == wanted_polygon) << room;
    }
  }
  EXPECT_GT(concurrent.most_tasks, 1U);
}

TEST(PolygonSetJoin, RefusesBadArgumentsAndWritesNothing) {
  Random random = seeded_random();
  const PolygonSet set = *tiling(1, 0, Precision::binary64, random).set();
  const auto inside = point(0.25, 0.25);
  std::vector<std::uint32_t> point(2, 77);
  std::vector<std::int32_t> polygon(3, 77);
  std::vector<std::uint64_t> counts(5, 77);
  const FindOptions bad_rule{static_cast<BoundaryRule>(3)};
  EXPECT_TRUE(fails_with(find_all(inside, set, {point, polygon}), ErrorCode::size_mismatch, 3));
  EXPECT_TRUE(fails_with(count(inside, set, counts), ErrorCode::size_mismatch, 5));
  EXPECT_TRUE(
      fails_with(find(inside, set, {polygon.data(), 1}, bad_rule), ErrorCode::invalid_argument));
  EXPECT_TRUE(fails_with(find_all(inside, set, {point}, bad_rule), ErrorCode::invalid_argument));
  EXPECT_TRUE(fails_with(count(inside, set, {counts.data(), set.polygon_count()}, bad_rule),
                         ErrorCode::invalid_argument));
  EXPECT_TRUE(
      fails_with(find_all(inside, set, {point, {reinterpret_cast<std::int32_t*>(point.data()), 2}}),
                 ErrorCode::overlapping_views));
  EXPECT_EQ(std::ranges::count(point, 77) + std::ranges::count(polygon, 77) +
                std::ranges::count(counts, 77),
            10);
}

TEST(PolygonSetBuild, NamesTheFault) {
  std::vector<double> x{0, 1, 0, 2, 3, 2}, y{0, 0, 1, 0, 0, 1};
  const auto build = [&](const std::vector<int>& rings, const std::vector<std::int64_t>& polygons) {
    return PolygonSet::build(points(x, y), rings, polygons);
  };
  EXPECT_TRUE(fails_with(build({0, 3, 7}, {0, 1, 2}), ErrorCode::bad_offsets, 2));
  EXPECT_TRUE(fails_with(build({0, 3, 6}, {0, 1}), ErrorCode::bad_offsets, 1));
  EXPECT_TRUE(fails_with(build({0, 3, 6}, {0, 2, 1, 2}), ErrorCode::bad_offsets, 2));
  EXPECT_TRUE(fails_with(build({0, 3, 6}, {}), ErrorCode::bad_offsets, 0));
  EXPECT_STREQ(build({0, 3, 6}, {0, 3}).error().argument(), "polygon_offsets");
  const std::array<std::size_t, 2> all{0, PolygonSet::max_vertices}, one{0, 1};
  EXPECT_TRUE(fails_with(PolygonSet::build(points(x.data(), y.data(), all[1], 0), all, one),
                         ErrorCode::too_large, PolygonSet::max_vertices));
  y[4] = not_a_number;
  EXPECT_TRUE(fails_with(build({0, 3, 6}, {0, 1, 2}), ErrorCode::non_finite, 4));
}

TEST(PolygonSetBuild, TakesSlicedOffsetsKeepsItsOwnCopyAndMoves) {
  std::vector<float> x{0, 1, 0, 2, 3, 2}, y{0, 0, 1, 0, 0, 1};
  const std::vector rings{10, 13, 16}, polygons{5, 5, 6, 7};
  PolygonSet first =
      *PolygonSet::build(points(x, y), rings, polygons, {.fill_rule = FillRule::non_zero});
  std::ranges::fill(x, 0.0F);
  const PolygonSet second = std::move(first);
  EXPECT_EQ(second.polygon_count(), 3U);
  EXPECT_EQ(second.vertex_count(), 6U);
  EXPECT_EQ(second.fill_rule(), FillRule::non_zero);
  EXPECT_NE(second.index_kind(), IndexKind::automatic);
  const Cloud cloud({0.25, 2.25, 1.5}, {0.25, 0.25, 0.25});
  EXPECT_EQ(join(cloud, second).lowest, (std::vector{1, 2, -1}));
  // NOLINTNEXTLINE(bugprone-use-after-move): it is documented to be empty.
  EXPECT_EQ(join(cloud, first).lowest, (std::vector{-1, -1, -1}));
}

TEST(PolygonSetBuild, KeepsToItsMemoryBoundWhenTheFixedPartIsNoHelp) {
  Random random = seeded_random();
  Layer specks("specks", Precision::binary64), sticks("sticks", Precision::binary64);
  for (int i = 0; i < 20'000; ++i) {
    const auto any = [&] { return random.between(0, 1); };
    specks.add(outline_of({{any(), any()}}));
    sticks.add(outline_of({{any(), any(), any(), any(), any(), any()}}));
  }
  for (const Layer& layer : {specks, sticks, tiling(100, 0.2, Precision::binary64, random)}) {
    const PolygonSet set = *layer.set();
    const std::size_t each = layer.name == "specks" ? 96 : 48;
    EXPECT_TRUE(set.index_kind() == IndexKind::fine || layer.name == "sticks");
    EXPECT_LE(set.memory_bytes(), each * set.vertex_count() + 4 * set.polygon_count() + 65'536)
        << layer.name;
    EXPECT_GE(set.memory_bytes(), 16 * set.vertex_count());
  }
}

}  // namespace
}  // namespace sameside::test
