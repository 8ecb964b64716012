// Hostile shapes are answered exactly, within the memory that docs/exactness.md states.
#include "oracle/rational.hpp"
#include "support/counting_allocator.hpp"
#include "support/hard_points.hpp"
#include "support/hostile_shapes.hpp"
#include "support/isa_test.hpp"
#include "support/references.hpp"

namespace sameside::test {
namespace {

struct MemoryBound {
  std::size_t held_per_vertex, peak_per_vertex;
};
constexpr MemoryBound polygon_bound{64, 192}, set_bound{48, 192}, set_of_points_bound{96, 256};
constexpr std::size_t fixed_bytes = 65'536, fixed_peak_bytes = 4 * fixed_bytes;

Layer layer_of(const HostileRings& rings) {
  Layer layer("hostile", Precision::binary64);
  layer.outline.vertices = Cloud(rings.x, rings.y);
  layer.outline.ring_offsets = rings.ring_offsets;
  layer.polygon_offsets = rings.polygon_offsets;
  return layer;
}

void expect_within(MemoryBound bound, const Layer& layer, std::size_t held, std::size_t peak) {
  const std::size_t vertices = layer.outline.vertices.size();
  EXPECT_LE(held, bound.held_per_vertex * vertices + fixed_bytes);
  EXPECT_LE(peak, bound.peak_per_vertex * vertices + fixed_peak_bytes);
}

void check_locations(const Layer& layer, std::size_t count, Random& random) {
  const Scene scene{layer.outline, hard_points(layer.outline, count, Precision::binary64, random)};
  for (const FillRule fill_rule : fill_rules) {
    const Truths truths = reference_truths(scene, fill_rule);
    const Region region(scene.outline,
                        fill_rule == FillRule::even_odd ? IndexKind::fine : IndexKind::coarse,
                        fill_rule);
    EXPECT_TRUE(on_every_isa(
        [&] { return answers_all(region, deciding_queries, scene.points.view(), truths); }));
  }
  const Scene sample{layer.outline, hard_points(layer.outline, 4, Precision::binary64, random)};
  EXPECT_TRUE(answers({sample.outline, IndexKind::fine}, {Form::locate}, sample.points.view(),
                      rational_truths(sample)[FillRule::even_odd]));
}

void check(const HostileShape& shape, std::size_t scale) {
  Random random(scale);
  const Layer layer = layer_of(shape.make(shape.vertices * scale));
  const std::size_t count = (shape.vertices < 100'000 ? 48 : 16) * (scale > 1 ? 4 : 1);
  check_locations(layer, count, random);

  CountingAllocator for_polygon, for_set;
  const Target polygon{*layer.merged({.allocator = for_polygon.allocator()})};
  expect_within(polygon_bound, layer, std::get<Polygon>(polygon.shape).memory_bytes(),
                for_polygon.peak_bytes);
  for (const Ask ask : {Ask::signed_distance, Ask::line_of_sight}) {
    const Question question =
        hard_question(ask, layer.outline, polygon, 4, Precision::binary64, random);
    EXPECT_TRUE(gives_on_every_isa(question, reference_answers(question, layer.as_one_polygon())));
  }

  const Target set{*layer.set({.allocator = for_set.allocator()})};
  expect_within(
      layer.size() == layer.outline.vertices.size() ? set_of_points_bound : set_bound, layer,
      std::get<PolygonSet>(set.shape).memory_bytes() - sizeof(std::uint32_t) * layer.size(),
      for_set.peak_bytes);
  const Question question =
      hard_question(Ask::find, layer.outline, set, count, Precision::binary64, random);
  EXPECT_TRUE(gives_on_every_isa(question, reference_answers(question, layer)));
}

using Hostile = testing::TestWithParam<std::size_t>;
using SlowHostile = Hostile;

std::string name_of_shape(const testing::TestParamInfo<std::size_t>& info) {
  return hostile_shapes()[info.param].name;
}
const auto every_shape = testing::Range<std::size_t>(0, hostile_shapes().size());
INSTANTIATE_TEST_SUITE_P(, Hostile, every_shape, name_of_shape);
INSTANTIATE_TEST_SUITE_P(, SlowHostile, every_shape, name_of_shape);

TEST_P(Hostile, IsExactInBoundedMemory) { check(hostile_shapes()[GetParam()], 1); }
TEST_P(SlowHostile, IsSoAtTenTimesTheSize) { check(hostile_shapes()[GetParam()], 10); }

}  // namespace
}  // namespace sameside::test
