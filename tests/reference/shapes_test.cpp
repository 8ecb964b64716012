// The references for distances, casts and meshes against GMP; and real layers and levels.
#include <algorithm>
#include <cmath>
#include <vector>

#include "oracle/mesh_oracles.hpp"
#include "oracle/moving_oracles.hpp"
#include "oracle/shared_folder.hpp"
#include "sameside/distance.hpp"
#include "support/hard_batches.hpp"
#include "support/hard_points.hpp"
#include "support/references.hpp"

namespace sameside::test {
namespace {

class EdgeReference : public testing::TestWithParam<Ask> {};
INSTANTIATE_TEST_SUITE_P(, EdgeReference, testing::ValuesIn(edge_asks),
                         [](const auto& run) { return kernel_for(run.param).name; });

INSTANTIATE_TEST_SUITE_P(OfASet, EdgeReference, testing::Values(Ask::nearest_polygon),
                         [](const auto& run) { return kernel_for(run.param).name; });

TEST_P(EdgeReference, KeepsItsPromises) {
  Random random = seeded_random();
  for (Precision vertices : precisions) {
    for (const Layer& layer : small_layers(vertices, random)) {
      SCOPED_TRACE(layer.name + " in " + type_name(vertices));
      for (Precision precision : precisions) {
        const FillRule fill_rule = random.pick(fill_rules);
        const Layer shape = random.below(3) == 0 ? layer.as_one_polygon() : layer;
        const Target target{*shape.set({fill_rule})};
        const Question question = hard_question(GetParam(), shape.outline, target,
                                                precision == vertices ? 40 : 12, precision, random);
        EXPECT_TRUE(keeps_promises(question, reference_answers(question, shape, fill_rule),
                                   judge_of(question, shape, fill_rule)));
      }
    }
  }
}

TEST(Raycast, FindsTheFirstEdgeEvenWhereEveryTOverflows) {
  const Layer layer("box", Precision::binary64, {outline_of({{9, -1, 9, 1, 5, 1, 5, -1}})});
  const Target indexed{*layer.set()}, bare{*layer.set(unindexed())};
  const Question slow{Ask::raycast, indexed, Precision::binary64, {{{0, 0}, {0x1p-1074, 0}}}};
  const Rows expected{{{1}, {infinity}, {5, 0}, {2}, {0}}};
  EXPECT_TRUE(same_answers(slow, reference_answers(slow, layer), expected));
  EXPECT_TRUE(gives_on_every_isa(slow, expected, &bare));
}

TEST(ClosestPoint, TellsLonePointsApartEvenWhereTheirSquaresUnderflow) {
  const std::array<double, 2> x{0x1p-600, 0x1p-900}, y{};
  const std::array<std::uint32_t, 3> two_rings{0, 1, 2};
  std::array<std::int32_t, 1> edge{};
  std::array<double, 1> distance{};
  ASSERT_TRUE(closest_point(point(0.0, 0.0), *Polygon::build(points(x, y), two_rings),
                            {.distance = distance, .edge = edge}));
  EXPECT_EQ(edge[0], 1);
  EXPECT_EQ(distance[0], 0x1p-900);
}

// The oracle also accepts a vertex, which is only for where the shape is too thin.
TEST(ClampInside, StaysNextToTheClosestPointOfAnEverydayShape) {
  Random random = seeded_random();
  for (Precision vertices : precisions) {
    const Layer layer("star", vertices, {star(40, vertices, random)});
    const Target target{*layer.merged()};
    for (Precision precision : precisions) {
      Question question =
          hard_question(Ask::clamp_inside, layer.outline, target, 3000, precision, random);
      const auto ask = [&](Ask what, const Rows& rows) {
        return Question(what, target, precision, rows).answers();
      };
      const Rows clamped = ask(Ask::clamp_inside, question.rows);
      const Rows closest = ask(Ask::closest_point, question.rows);
      const Rows before = ask(Ask::signed_distance, question.rows);
      const Rows after = ask(Ask::signed_distance, clamped);
      // A sharp corner that is no float may have its nearest one some way down the edge.
      const double float_bound = vertices == Precision::binary32 ? 0x1p-20 : 0x1p-17;
      const double bound = precision == Precision::binary32 ? float_bound : 0x1p-36;
      for (std::size_t i = 0; i < clamped.size(); ++i) {
        if (!(before[i][0][0] > 0)) continue;
        ASSERT_LE(after[i][0][0], 0) << describe(question.rows[i]);
        for (std::size_t axis : {0, 1})
          ASSERT_NEAR(clamped[i][0][axis], closest[i][0][axis], bound);
      }
    }
  }
}

class MeshReference : public testing::TestWithParam<Ask> {};
INSTANTIATE_TEST_SUITE_P(, MeshReference, testing::ValuesIn(mesh_asks),
                         [](const auto& run) { return kernel_for(run.param).name; });

TEST_P(MeshReference, KeepsItsPromises) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    for (const Mesh& mesh : small_meshes(precision, random)) {
      SCOPED_TRACE(mesh.name);
      std::vector<std::uint8_t> filter(mesh.size());
      for (std::uint8_t& byte : filter) byte = random.below(3);
      for (const GroundOptions& options :
           {GroundOptions{},
            {.max_below = 1, .max_above = 0.5, .face_filter = filter},
            {.max_below = 0, .max_above = 1}}) {
        const Target target{*mesh.build(), options};
        const Question question = hard_question(
            GetParam(), mesh, target, GetParam() == Ask::locate ? 50 : 10, precision, random);
        EXPECT_TRUE(keeps_promises(question, reference_answers(question, mesh, options),
                                   MeshOracle(GetParam(), mesh, options)));
      }
    }
  }
}

TEST(MeshGround, IsTheNearestStoreyEvenWhereTheGapsRoundAlike) {
  Mesh mesh("decks", Precision::binary64);
  for (double z : {0.0, 1.0, -1.0}) mesh.add_face({0, 0, z, 1, 0, z, 0, 1, z});
  Target target{*mesh.build()};
  Question agents{Ask::locate, target, Precision::binary64};
  agents.rows = {{{0, 0, 1e30}}, {{0, 0, -1e30}}, {{0, 0, 0.5}}};
  EXPECT_TRUE(gives(agents, {{{1}, {1}}, {{2}, {-1}}, {{0}, {0}}}));
  const std::vector<std::uint8_t> outer_decks{0, 1, 1};
  target.ground.face_filter = outer_decks;
  agents.rows = {{{0, 0, -1e-30}}, {{0, 0, 0}}};
  EXPECT_TRUE(gives(agents, {{{2}, {-1}}, {{1}, {1}}}));
}

TEST(MeshNearest, IsTheFaceUnderfootEvenWhereTheDistancesRoundAlike) {
  Mesh mesh("square", Precision::binary64);
  mesh.add_face({0, 0, 0, 1, 0, 0, 0, 1, 0});
  mesh.add_face({1, 0, 0, 1, 1, 0, 0, 1, 0});
  const double past = 0.5 + 5e-9;
  const Target target{*mesh.build()};
  Question agents{Ask::nearest, target, Precision::binary64};
  agents.rows = {{{0.2, 0.8, 1}, {100}}, {{past, past, 1}, {100}}};
  EXPECT_TRUE(gives(agents, {{{1}, {0.2, 0.8, 0}, {1}, {1}}, {{1}, {past, past, 0}, {1}, {1}}}));
}

TEST(MeshNearest, GivesPointsThatLocateFindsAgain) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    Mesh mesh("slanted", precision);
    mesh.add_face({0.1, 0.3, 0, 7.3, 1.9, 1, 2.2, 6.1, 2});
    const Target target{*mesh.build()};
    Question agents{Ask::nearest, target, precision};
    const auto coordinate = [&] { return nearest_finite(random.between(-3, 10), precision); };
    for (int i = 0; i < 2000; ++i) agents.rows.push_back({{coordinate(), coordinate(), 1}, {100}});
    Question again{Ask::locate, target, precision};
    for (const auto& answer : agents.answers()) again.rows.push_back({answer[1]});
    for (const auto& answer : again.answers()) ASSERT_EQ(answer[0][0], 0);
  }
}

TEST(MeshGround, HasNoCrackAndKeepsAgentsOnTheirStorey) {
  Random random = seeded_random();
  for (Precision vertices : precisions) {
    const Mesh mesh = storeys(3, 12, 0.2, vertices, random);
    const Target target{*mesh.build(), {.max_below = 1.25, .max_above = 1.25}};
    for (Precision precision : precisions) {
      const Cloud cloud = hard_points(mesh.plan, 4000, precision, random);
      Question question{Ask::locate, target, precision};
      for (std::size_t i = 0; i < cloud.size(); ++i)
        question.rows.push_back({{cloud.x()[i], cloud.y()[i], 3.0 * random.integer(0, 2)}});
      const Rows answers = question.answers();
      for (std::size_t i = 0; i < cloud.size(); ++i) {
        const Tuple& agent = question.rows[i][0];
        const bool is_over = std::abs(agent[0] - 6) < 7 && std::abs(agent[1] - 6) < 7 &&
                             std::min(agent[0], agent[1]) >= 0 &&
                             std::max(agent[0], agent[1]) <= 12;
        ASSERT_EQ(answers[i][0][0] >= 0, is_over) << describe({agent});
        ASSERT_TRUE(!is_over || std::abs(answers[i][1][0] - agent[2]) <= (agent[2] == 3 ? 1 : 0));
      }
    }
  }
}

using RealShapes = SharedFolderTest;
SAMESIDE_ON_EVERY_ISA(RealShapes);

TEST_P(RealShapes, Counties) {
  const Layer layer = read_layer(folder + "/data/us_counties.geojson");
  const Target indexed{*layer.set()};
  const auto& set = std::get<PolygonSet>(indexed.shape);
  EXPECT_EQ(set.polygon_count(), 3231U);
  EXPECT_LE(set.memory_bytes(), 96 * set.vertex_count());
  Random random = seeded_random();
  const auto check = [&](Ask ask, std::size_t count) {
    const Question question =
        hard_question(ask, layer.outline, indexed, count, random.pick(precisions), random);
    EXPECT_TRUE(gives(question, reference_answers(question, layer)));
  };
  check(Ask::find, 400);
  for (Ask ask : edge_asks) check(ask, 12);
}

TEST_P(RealShapes, Levels) {
  Random random = seeded_random();
  for (const auto& [name, faces] : {std::pair("level_navmesh", 552U), {"dungeon", 10'133U}}) {
    const Mesh mesh = read_level(folder + "/outside/" + name + ".obj");
    const GroundOptions range{.max_below = 4, .max_above = 2};
    const Target indexed{*mesh.build(), range};
    EXPECT_EQ(std::get<NavMesh>(indexed.shape).face_count(), faces);
    for (Ask ask : mesh_asks) {
      const Question question =
          hard_question(ask, mesh, indexed, ask == Ask::locate ? 300 : 100'000 / faces,
                        random.pick(precisions), random);
      EXPECT_TRUE(gives(question, reference_answers(question, mesh, range)));
    }
    const Question ground =
        hard_question(Ask::locate, mesh, indexed, 30, Precision::binary32, random);
    EXPECT_TRUE(keeps_promises(ground, ground.answers(), MeshOracle(Ask::locate, mesh, range)));
  }
}

}  // namespace
}  // namespace sameside::test
