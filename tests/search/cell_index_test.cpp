// The cell index: its borders, its levels, and layouts that a plain grid cannot serve.
#include <cmath>
#include <numbers>
#include <vector>

#include "api/shapes.hpp"
#include "reference/crossing_number.hpp"
#include "support/hard_batches.hpp"
#include "support/hard_layers.hpp"
#include "support/hard_points.hpp"
#include "support/index_walk.hpp"
#include "support/isa_test.hpp"
#include "support/references.hpp"
#include "support/region_queries.hpp"

namespace sameside::test {
namespace {

template <class Shape>
const CellIndex& index_of(const Shape& shape) {
  return detail::data_of(shape).cells;
}

void expect_as_reference(const Region& region, const Scene& scene) {
  const Truths truths = reference_truths(scene, region.polygon().fill_rule());
  EXPECT_TRUE(on_every_isa(
      [&] { return answers_all(region, deciding_queries, scene.points.view(), truths); }));
  // A call on one point has a walk of its own.
  std::visit(
      [&](const auto& batch) {
        std::vector<Location> together(batch.size()), alone(batch.size());
        ASSERT_TRUE(locate(batch, region.polygon(), together));
        for (std::size_t i = 0; i < batch.size(); ++i)
          ASSERT_TRUE(locate(batch.slice(i, 1), region.polygon(), {&alone[i], 1}));
        EXPECT_EQ(alone, together);
      },
      scene.points.view());
}

TEST(CellBorders, HoldNoSurpriseForHardShapes) {
  Random random(1);
  int indexed = 0;
  for (const auto family :
       {everyday_shapes, scaled_shapes, rounded_differences, specks_and_slivers, fans_and_combs}) {
    const Outlines outlines = family(Precision::binary64, random);
    for (int i = 0; i < 12; ++i) {
      Scene scene{random.pick(outlines), Cloud()};
      const Region region(scene.outline, i % 2 == 0 ? IndexKind::fine : IndexKind::coarse,
                          fill_rules[i / 2 % 2]);
      if (region.polygon().index_kind() == IndexKind::none) continue;
      ++indexed;
      add_points_at_borders(scene.points, scene.outline, index_of(region.polygon()), 12, random);
      expect_as_reference(region, scene);
    }
  }
  EXPECT_GT(indexed, 40);
}

Outline regular(V2 center, V2 radii, int corners, Random& random) {
  std::vector<double> ring;
  const double turn = random.between(0, 7), step = 2 * std::numbers::pi / corners;
  for (int k = 0; k < corners; ++k) {
    ring.push_back(center.x + radii.x * std::cos(turn + k * step));
    ring.push_back(center.y + radii.y * std::sin(turn + k * step));
  }
  return outline_of({ring});
}

Outline square(V2 low, double side) {
  return outline_of(
      {{low.x, low.y, low.x + side, low.y, low.x + side, low.y + side, low.x, low.y + side}});
}

/// Clusters within clusters, some of them thin, with large polygons across or round some.
void add_cluster(Layer& layer, V2 center, double radius, int levels, Random& random) {
  if (levels == 0 || random.below(4) == 0) {
    const double thinning = random.below(4) == 0 ? 0.01 : 1;
    layer.add(regular(center, {radius, radius * thinning}, random.integer(3, 24), random));
  }
  if (levels == 0) return;
  const double shrink = std::ldexp(1, -random.integer(2, 12)), slope = random.between(-2, 2);
  const bool is_corridor = random.below(3) == 0;
  for (int i = random.integer(2, 14); i > 0; --i) {
    const double along = random.between(-radius, radius);
    const double across = is_corridor ? along * slope : random.between(-radius, radius);
    add_cluster(layer, center + V2{along, across}, radius * shrink, levels - 1, random);
  }
}

TEST(CellLevels, AllAnswerAsTheReferenceDoes) {
  Random random = seeded_random();
  IndexWalk most;
  bool saw_cover = false, saw_marked_rim = false;
  for (int round = 0; round < 24; ++round) {
    Layer layer("clusters", Precision::binary64);
    add_cluster(layer, {random.between(-9, 9), random.between(-9, 9)}, 1, 3, random);
    const double far = std::ldexp(random.between(-1, 1), random.integer(3, 1000));
    if (round % 3 == 0) layer.add(square({far, round % 2 == 0 ? far : 0}, std::abs(far) / 64));
    if (round % 4 == 0) layer.add(outline_of({{-9, -9, 9, -8, far, std::abs(far)}}));
    const FillRule fill_rule = random.pick(fill_rules);
    const PolygonSet set = *layer.set({.fill_rule = fill_rule});
    const Region region(layer.outline, IndexKind::fine, fill_rule);
    Scene scene{layer.outline, hard_points(layer.outline, 100, Precision::binary64, random)};
    for (const CellIndex* index : {&index_of(set), &index_of(region.polygon())})
      add_points_at_borders(scene.points, layer.outline, *index, 8, random);
    expect_as_reference(region, scene);

    const reference::PlainShape plain = plain_set(layer, fill_rule);
    std::vector<std::int32_t> expected, found;
    for (std::size_t i = 0; i < scene.points.size(); ++i) {
      const V2 p{scene.points.x()[i], scene.points.y()[i]};
      for (const std::int32_t polygon : reference::find_all(p, plain, BoundaryRule::closed))
        expected.push_back(polygon);
      const IndexWalk walk = walk_index(index_of(set), p);
      most = {{},
              std::max(most.grids, walk.grids),
              std::max(most.splits, walk.splits),
              std::max(most.strips, walk.strips)};
      saw_cover |= entry::kind(walk.last) == entry::cover;
    }
    saw_marked_rim |= !index_of(set).has_empty_rim;
    EXPECT_TRUE(on_every_isa([&] {
      found.assign(expected.size(), -7);
      const auto batch = points(scene.points.x(), scene.points.y());
      return testing::AssertionResult(*find_all(batch, set, {.polygon = found}) == found.size() &&
                                      found == expected);
    })) << round;
  }
  EXPECT_TRUE(most.grids >= 2 && most.splits >= 2 && most.strips >= 1);
  EXPECT_TRUE(saw_cover && saw_marked_rim);
}

TEST(CellLevels, CarryAWindingNumberTooLargeForOneRun) {
  Random random = seeded_random();
  Layer pile("pile", Precision::binary64);
  // Inside the small squares the winding number is back at 0.
  for (int i = 0; i < 4200; ++i) pile.add(square({0, 0}, 64));
  for (int i = 0; i < 4200; ++i) pile.add(outline_of({{30, 30, 30, 31, 31, 31, 31, 30}}));
  pile.add(regular({12, 12}, {3, 3}, 20'000, random));
  Scene scene{pile.outline, Cloud({30.5, 30.5, 29.9, 15, 14.9}, {30.5, 31.1, 30.5, 12.1, 12})};
  expect_as_reference(Region(pile.outline, IndexKind::fine, FillRule::non_zero), scene);
}

/// How many steps and runs a point takes, on average, beside the first `count` polygons.
template <class Shape>
double mean_work(const Shape& shape, const Layer& layer, std::size_t count, Random& random) {
  constexpr int samples = 2000;
  std::size_t work = 0;
  const Outline& outline = layer.outline;
  for (int i = 0; i < samples; ++i) {
    const std::size_t vertex = random.below(outline.ring_offsets[count]);
    const IndexWalk walk =
        walk_index(index_of(shape), {outline.vertices.x()[vertex], outline.vertices.y()[vertex]});
    work += walk.grids + walk.splits + walk.strips + walk.runs;
  }
  return static_cast<double>(work) / samples;
}

TEST(CellLevels, KeepTheWorkSmallWhenOnePartIsFarOff) {
  Random random(3);
  Layer boxes("boxes", Precision::binary64);
  for (int row = 0; row < 60; ++row) {
    for (int column = 0; column < 60; ++column)
      boxes.add(square({-74 + column * 1e-4, 40 + row * 1e-4}, 5e-5));
  }
  for (const V2 far : {V2{0, 0}, V2{-73.9, 40}, V2{1e15, -1e9}, V2{-1e300, 1e300}}) {
    Layer layer = boxes;
    layer.add(square(far, 5e-5));
    EXPECT_LT(mean_work(*layer.merged(), layer, boxes.size(), random), 4) << far.x;
    EXPECT_LT(mean_work(*layer.set(), layer, boxes.size(), random), 6) << far.x;
  }
}

TEST(CellLevels, AreNotStarvedByEmptyPolygons) {
  Random random(5);
  Layer layer = tiling(20, 0.2, Precision::binary64, random);
  const std::size_t tiles = layer.size();
  layer.polygon_offsets.resize(200'000, layer.polygon_offsets.back());
  const PolygonSet set = *layer.set();
  ASSERT_EQ(set.index_kind(), IndexKind::fine);
  EXPECT_LT(mean_work(set, layer, tiles, random), 12);
}

// A sample of the vertices that fell in step with the rings would take one corner for the bulk.
TEST(CellLevels, LeaveNoCornerOfEqualRingsToTheRim) {
  for (const int count : {3200, 6400}) {
    Layer layer("slivers", Precision::binary64);
    for (int i = 0; i < count; ++i) {
      const double y = 1.0 * i / count;
      layer.add(outline_of({{0, y, 1, y + 1, 0, y + 0.5 / count, 0, y}}));
    }
    const PolygonSet set = *layer.set();
    ASSERT_EQ(set.index_kind(), IndexKind::fine);
    EXPECT_EQ(walk_index(index_of(set), {50, 50}).runs, 0U);
    EXPECT_TRUE(index_of(set).has_empty_rim);
  }
}

TEST(CellLevels, KeepTheWorkSmallInTownsAndAlongACorridor) {
  Random random(4);
  Layer towns("towns", Precision::binary64), corridor("corridor", Precision::binary64);
  V2 town{};
  for (int i = 0; i < 6000; ++i) {
    if (i % 200 == 0) town = {random.between(-180, 180), random.between(-60, 60)};
    const V2 nearby{random.between(-0.01, 0.01), random.between(-0.01, 0.01)};
    towns.add(regular(town + nearby, {1e-4, 1e-4}, 12, random));
    corridor.add(regular(V2{i * 1e-2, i * 1e-2} + nearby, {1e-4, 1e-4}, 12, random));
  }
  for (const Layer& layer : {towns, corridor}) {
    const PolygonSet set = *layer.set();
    EXPECT_LT(mean_work(set, layer, layer.size(), random), 10) << layer.name;
    EXPECT_LT(mean_work(*layer.merged(), layer, layer.size(), random), 10) << layer.name;
    EXPECT_LE(set.memory_bytes(), 48 * set.vertex_count() + 65'536);
  }
}

}  // namespace
}  // namespace sameside::test
