// The crossing-number reference against rational arithmetic.
#include <set>
#include <utility>

#include "oracle/rational.hpp"

namespace sameside::test {
namespace {

using ReferenceScenes = testing::TestWithParam<std::size_t>;
INSTANTIATE_TEST_SUITE_P(, ReferenceScenes,
                         testing::Range(std::size_t{0}, scene_family_names().size()),
                         [](const auto& run) { return scene_family_names()[run.param]; });

TEST_P(ReferenceScenes, MatchTheOracle) {
  std::set<std::pair<Location, bool>> outcomes;
  for_each_scene(GetParam(), [&](const Scene& scene) {
    for (const auto& [fill_rule, truths] : rational_truths(scene)) {
      const Truths found = reference_truths(scene, fill_rule);
      for (std::size_t i = 0; i < truths.size(); ++i) {
        outcomes.emplace(truths[i].location, truths[i].half_open);
        ASSERT_EQ(found[i], truths[i])
            << std::hexfloat << scene.points.x()[i] << ", " << scene.points.y()[i];
      }
    }
  });
  EXPECT_EQ(outcomes.size(), 4U) << "inside, outside, owned edge and other edge must all occur";
}

}  // namespace
}  // namespace sameside::test
