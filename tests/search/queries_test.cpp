// Every element-wise query of a built shape against the reference, with and without an index.
#include <functional>
#include <vector>

#include "support/fails_with.hpp"
#include "support/float_modes.hpp"
#include "support/hard_batches.hpp"
#include "support/isa_test.hpp"
#include "support/references.hpp"

namespace sameside::test {
namespace {

void expect_reference_answers(std::vector<Layer> (*family)(Precision, Random&), std::size_t count) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    for (const Layer& layer : family(precision, random)) {
      SCOPED_TRACE(layer.name + " in " + type_name(precision));
      const BuildOptions options{
          .fill_rule = random.pick(fill_rules),
          .index = random.pick(std::array{IndexKind::coarse, IndexKind::fine})};
      const BuildOptions bare = unindexed(options.fill_rule);
      const Layer shapes[] = {layer, layer.as_one_polygon()};
      const Target targets[][2] = {{{*layer.set(options)}, {*layer.set(bare)}},
                                   {{*layer.merged(options)}, {*layer.merged(bare)}}};
      for (Ask ask : edge_asks) {
        const std::size_t kind = random.below(2);
        const auto& [indexed, plain] = targets[kind];
        for (Precision asked : precisions) {
          const Question question =
              hard_question(ask, layer.outline, indexed, count, asked, random);
          const Rows expected = reference_answers(question, shapes[kind], options.fill_rule);
          EXPECT_TRUE(
              gives_on_every_isa(question, expected, family == large_layers ? nullptr : &plain));
        }
      }
    }
  }
}

TEST(IndexedEdges, AnswerAsTheReferenceOnSmallShapes) {
  expect_reference_answers(small_layers, 50);
}

TEST(IndexedEdges, AnswerAsTheReferenceOnLargeShapes) {
  expect_reference_answers(large_layers, 25);
}

TEST(IndexedSets, FindWithinAMarginAndTheNearestAsTheReference) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    for (const auto family : {small_layers, large_layers}) {
      for (const Layer& layer : family(precision, random)) {
        SCOPED_TRACE(layer.name + " in " + type_name(precision));
        const double margin =
            random.pick(std::array{0.5, 1.0, -0.5, -0.25, 1e-9, infinity, -infinity});
        const Target indexed{.shape = *layer.set(), .margin = margin},
            bare{.shape = *layer.set(unindexed()), .margin = margin};
        for (Ask ask : {Ask::find_within, Ask::nearest_polygon}) {
          const Question question =
              hard_question(ask, layer.outline, indexed, 30, random.pick(precisions), random);
          EXPECT_TRUE(gives_on_every_isa(question, reference_answers(question, layer),
                                         family == large_layers ? nullptr : &bare));
        }
      }
    }
  }
}

TEST(Footprints, OfAnyShapeAndSizeAnswerAsTheReference) {
  Random random = seeded_random();
  const std::vector<Layer> rings = small_layers(Precision::binary32, random);
  for (Precision precision : precisions) {
    std::vector<Layer> layers = small_layers(precision, random);
    layers.push_back(tiling(16, 0.2, precision, random));
    for (const Layer& layer : layers) {
      const Cloud any_ring = random.pick(rings).outline.vertices;
      for (const Cloud& footprint :
           {any_ring, star(random.integer(1, 40), Precision::binary32, random).vertices}) {
        if (footprint.size() == 0) continue;
        SCOPED_TRACE(layer.name + " in " + type_name(precision));
        const Target set{.shape = *layer.set(), .footprint = footprint},
            cloud{.shape = cloud_of(layer), .footprint = footprint};
        for (Ask ask : {Ask::overlaps, Ask::overlaps_cloud, Ask::count_in_cloud}) {
          const Question question =
              hard_question(ask, layer.outline, ask == Ask::overlaps ? set : cloud, 12,
                            random.pick(precisions), random);
          EXPECT_TRUE(gives_on_every_isa(question, reference_answers(question, layer)));
        }
      }
    }
  }
}

TEST(IndexedMesh, AnswersAsTheReferenceWhicheverAxisIsUp) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    std::vector<Mesh> meshes = small_meshes(precision, random);
    meshes.push_back(storeys(4, 6, 0.2, precision, random));
    meshes.push_back(storeys(150, 1, 0, precision, random));
    for (const Mesh& mesh : meshes) {
      SCOPED_TRACE(mesh.name + " in " + type_name(precision));
      std::vector<std::uint8_t> filter(mesh.size());
      for (std::uint8_t& byte : filter) byte = random.pick(std::array<std::uint8_t, 3>{0, 1, 128});
      for (UpAxis up : {UpAxis::x, UpAxis::y, UpAxis::z}) {
        GroundOptions ground;
        if (up == UpAxis::x) ground.face_filter = filter;
        if (up == UpAxis::y) ground = {.max_below = 1, .max_above = 0};
        const Target indexed{*mesh.build({.up = up}), ground};
        const Target plain{*mesh.build({.up = up, .indexed = false}), ground};
        for (Precision asked : precisions) {
          for (Ask ask : {Ask::locate, Ask::nearest, Ask::move, Ask::sight_on_mesh}) {
            const Question question =
                hard_question(ask, mesh, indexed, ask == Ask::locate ? 60 : 12, asked, random);
            const Rows expected = reference_answers(question, mesh, ground);
            EXPECT_TRUE(
                gives_on_every_isa(question, expected, mesh.size() > 100 ? nullptr : &plain));
          }
        }
      }
    }
  }
}

using ShapeQueries = IsaTest;
SAMESIDE_ON_EVERY_ISA(ShapeQueries);

TEST_P(ShapeQueries, AndBuildsIgnoreTheCallersFloatMode) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    const auto check = [&](Ask ask, const auto& source, const std::function<Target()>& build) {
      Target target = build();
      const Question question = hard_question(ask, source, target, 20, precision, random);
      const Rows expected = question.answers();
      const KernelCall call(question);
      in_mode(random.below(2) == 0 ? mode_changes[0] : random.pick(mode_changes), [&] {
        target = build();
        EXPECT_TRUE(call.run().ok());
      });
      EXPECT_TRUE(same_answers(question, call.written(), expected));
    };
    for (const Layer& layer : small_layers(precision, random)) {
      if (layer.name != "subnormal" && layer.name != "needles") continue;
      for (Ask ask : edge_asks) check(ask, layer.outline, [&] { return Target{*layer.set()}; });
      for (Ask ask : set_asks) check(ask, layer.outline, [&] { return Target{*layer.set()}; });
      for (Ask ask : cloud_asks) check(ask, layer.outline, [&] { return Target{cloud_of(layer)}; });
    }
    for (const Mesh& mesh : small_meshes(precision, random)) {
      for (Ask ask : {Ask::locate, Ask::nearest, Ask::move})
        check(ask, mesh, [&] { return Target{*mesh.build()}; });
    }
  }
}

TEST(MeshQueryErrors, RefuseABadRangeOrFilter) {
  Random random = seeded_random();
  const Mesh mesh = storeys(1, 2, 0, Precision::binary64, random);
  Target target{*mesh.build()};
  const KernelCall ground(Question(Ask::locate, target, Precision::binary64, {{{1, 1, 0}}}));
  const KernelCall closest(Question(Ask::nearest, target, Precision::binary64, {{{1, 1, 0}, {1}}}));
  for (double range : {-1.0, -0x1p-1074, -infinity, not_a_number}) {
    for (const GroundOptions& options : {GroundOptions{.max_below = range}, {.max_above = range}}) {
      target.ground = options;
      EXPECT_TRUE(fails_with(ground.run(), ErrorCode::invalid_argument));
    }
  }
  const std::vector<std::uint8_t> filter(mesh.size() + 1, 1);
  target.ground = {.face_filter = filter};
  for (const KernelCall* call : {&ground, &closest}) {
    EXPECT_TRUE(fails_with(call->run(), ErrorCode::size_mismatch, filter.size()));
    EXPECT_TRUE(call->outputs_untouched());
  }
}

TEST(MeshBuild, NamesTheFault) {
  std::vector<float> x{0, 1, 0, 1}, y{0, 0, 0, 0}, z{0, 0, 1, 1};
  const std::vector<std::uint32_t> two{0, 1, 2, 2, 1, 3}, past{0, 1, 2, 2, 4, 3}, four{0, 1, 3, 2};
  const auto vertices = points(x, y, z);
  EXPECT_TRUE(fails_with(NavMesh::build(vertices, past), ErrorCode::invalid_argument, 4));
  EXPECT_TRUE(fails_with(NavMesh::build(vertices, four), ErrorCode::size_mismatch, 4));
  const std::vector descending{0, 4, 3, 6}, stops_short{0, 3};
  EXPECT_TRUE(fails_with(NavMesh::build(vertices, two, descending), ErrorCode::bad_offsets, 2));
  EXPECT_TRUE(fails_with(NavMesh::build(vertices, two, stops_short), ErrorCode::bad_offsets, 1));
  EXPECT_TRUE(fails_with(NavMesh::build(vertices, two, {.up = static_cast<UpAxis>(3)}),
                         ErrorCode::invalid_argument));
  EXPECT_TRUE(fails_with(NavMesh::build(vertices, {two.data(), NavMesh::max_indices + 2}),
                         ErrorCode::too_large, NavMesh::max_indices));
  y[2] = std::numeric_limits<float>::infinity();
  EXPECT_TRUE(fails_with(NavMesh::build(vertices, two), ErrorCode::non_finite, 2));
}

TEST(MeshBuild, SharesVerticesKeepsItsOwnCopyAndMoves) {
  std::vector<float> x{0, 2, 0, 2}, y{1, 1, 3, 3}, z{0, 0, 2, 2};
  const std::vector<std::uint32_t> indices{0, 0, 0, 0, 1, 2, 3, 1, 2};
  NavMesh first = *NavMesh::build(points(x, y, z), indices);
  std::ranges::fill(y, 0.0F);
  const NavMesh second = std::move(first);
  EXPECT_EQ(second.face_count(), 3U);
  EXPECT_EQ(second.up(), UpAxis::y);
  EXPECT_GT(second.memory_bytes(), 0U);
  std::int32_t face[1];
  float height[1];
  ASSERT_TRUE(locate(point(1.5F, 9.0F, 1.5F), second, {face, height}));
  EXPECT_EQ(face[0], 2);
  EXPECT_EQ(height[0], 2.5F);
  // NOLINTBEGIN(bugprone-use-after-move): it is documented to be empty.
  ASSERT_TRUE(locate(point(1.5F, 9.0F, 1.5F), first, {face, height}));
  EXPECT_EQ(face[0], -1);
  ASSERT_TRUE(nearest(point(1.5F, 9.0F, 1.5F), first, 99.0F, {.face = face}));
  EXPECT_EQ(face[0], -1);
  EXPECT_EQ(first.face_count() + first.memory_bytes(), 0U);
  // NOLINTEND(bugprone-use-after-move)
}

}  // namespace
}  // namespace sameside::test
