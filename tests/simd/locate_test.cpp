// Every instruction set and index against the scalar reference.
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "support/hard_layers.hpp"
#include "support/hard_points.hpp"
#include "support/isa_test.hpp"
#include "support/region_queries.hpp"
#include "support/scenes.hpp"

namespace sameside::test {
namespace {

using LocateScenes = IsaTest;
SAMESIDE_ON_EVERY_ISA(LocateScenes, scene_family_names());

TEST_P(LocateScenes, MatchTheReference) {
  Random random(1);
  for_each_scene(GetParam().case_index, [&](const Scene& scene) {
    for (FillRule fill_rule : fill_rules) {
      const Truths truths = reference_truths(scene, fill_rule);
      for (Path path : paths) {
        // The other forms take turns.
        const std::array queries{deciding_queries[0], deciding_queries[1],
                                 random.pick(every_query())};
        ASSERT_TRUE(
            answers_all({scene.outline, path, fill_rule}, queries, scene.points.view(), truths));
      }
    }
  });
}

using Locate = IsaTest;
SAMESIDE_ON_EVERY_ISA(Locate);

void expect_on_every_path(const Scene& scene, const Truths& truths,
                          FillRule fill_rule = FillRule::even_odd) {
  for (Path path : paths) {
    EXPECT_TRUE(
        answers_all({scene.outline, path, fill_rule}, every_query(), scene.points.view(), truths));
  }
}

TEST_P(Locate, EveryQueryMatchesTheReferenceForEveryType) {
  for (Precision vertex_precision : precisions) {
    for (Precision precision : precisions) {
      const Scene scene{sample_scene(0, vertex_precision).outline,
                        sample_scene(1100, precision).points};
      for (FillRule fill_rule : fill_rules) {
        expect_on_every_path(scene, reference_truths(scene, fill_rule), fill_rule);
      }
    }
  }
}

TEST_P(Locate, ASquareOwnsItsLeftAndBottomEdges) {
  const Scene scene{outline_of({{0, 0, 2, 0, 2, 2, 0, 2}}),
                    {{1, 0, 1, 0, 2, 1, 2, 0, 2, 3}, {1, 1, 0, 0, 1, 2, 0, 2, 2, 1}}};
  const Truth inside{Location::inside, true}, outside{};
  const Truth ours{Location::boundary, true}, theirs{Location::boundary, false};
  expect_on_every_path(scene,
                       {inside, ours, ours, ours, theirs, theirs, theirs, theirs, theirs, outside});
}

TEST_P(Locate, OnePointIsCarriedByItsViewAndAllOrNoneMayMatch) {
  const Outline triangle = outline_of({{0, 0, 4, 0, 0, 4}});
  const std::vector<float> ones(2051, 1);
  const Truth inside{Location::inside, true}, on_edge{Location::boundary, false};
  for (Path path : paths) {
    const Region region(triangle, path);
    EXPECT_TRUE(answers_all(region, every_query(), point(1.0, 1.0), Truths{inside}));
    EXPECT_TRUE(answers_all(region, every_query(), point(2.0F, 2.0F), Truths{on_edge}));
    EXPECT_TRUE(answers_all(region, every_query(), points(ones, ones), Truths(2051, inside)));
  }
}

TEST_P(Locate, TheCentreOfAPentagramDependsOnTheFillRule) {
  const Scene scene{outline_of({{0, 5, 3, -4, -5, 2, 5, 2, -3, -4}}), {{0, 0}, {0, 3}}};
  const Truth inside{Location::inside, true}, outside{};
  expect_on_every_path(scene, {outside, inside}, FillRule::even_odd);
  expect_on_every_path(scene, {inside, inside}, FillRule::non_zero);
}

TEST_P(Locate, ANonFinitePointMatchesNothingAndLeavesItsNeighboursAlone) {
  for (Precision precision : precisions) {
    for (double reach : {1.0, infinity}) {
      Scene scene{
          outline_of({{-reach, -reach, reach, -reach, reach, reach, -reach, reach}}, precision),
          Cloud(precision)};
      Truths truths;
      // A period of 17 puts the bad point in every lane.
      for (std::size_t i = 0; i < 17 * 16; ++i) {
        const bool bad = i % 17 == 0;
        const double value = bad ? non_finite_numbers[i % 4] : 0;
        scene.points.add_unrounded(i % 3 == 0 ? 0 : value, i % 3 == 1 ? 0 : value);
        truths.push_back({bad ? Location::outside : Location::inside, !bad, !bad});
      }
      expect_on_every_path(scene, truths);
    }
  }
}

TEST_P(Locate, AnIndexHoldsUpUnderADenseCloud) {
  for (Precision precision : precisions) {
    Random random(2);
    const Outline outline = bundled_outline("switzerland", precision);
    const Scene scene{outline, hard_points(outline, 30'000, precision, random)};
    const Truths truths = reference_truths(scene);
    for (IndexKind index : {IndexKind::coarse, IndexKind::fine}) {
      EXPECT_TRUE(answers_all({outline, index}, each_form(), scene.points.view(), truths));
    }
  }
}

void expect_one_owner(const Layer& tiles, const Cloud& cloud, Path path) {
  std::vector<int> owners(cloud.size());
  std::vector<std::uint8_t> owned(cloud.size());
  for (std::size_t k = 0; k < tiles.size(); ++k) {
    const Query query{Form::bytes, {BoundaryRule::half_open}};
    ASSERT_TRUE(Region(tiles.polygon(k), path).run(query, cloud.view(), owned).ok());
    for (std::size_t i = 0; i < owned.size(); ++i) owners[i] += owned[i];
  }
  for (std::size_t i = 0; i < owners.size(); ++i) {
    const double x = cloud.x()[i], y = cloud.y()[i];
    ASSERT_EQ(owners[i], x >= 0 && x < 4 && y >= 0 && y < 4 ? 1 : 0) << x << ", " << y;
  }
}

TEST_P(Locate, HalfOpenGivesEachPointOfATilingOneOwner) {
  Random random(3);
  for (Precision precision : precisions) {
    for (double jitter : {0.0, 0.15}) {
      const Layer tiles = tiling(4, jitter, precision, random);
      const Cloud cloud = hard_points(tiles.outline, 2000, precision, random);
      for (Path path : paths) expect_one_owner(tiles, cloud, path);
    }
  }
}

}  // namespace
}  // namespace sameside::test
