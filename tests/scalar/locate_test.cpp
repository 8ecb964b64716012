// The scalar reference against rational arithmetic.
#include <array>
#include <set>
#include <utility>

#include "oracle/rational.hpp"
#include "support/isa_test.hpp"

namespace sameside::test {
namespace {

using ReferenceScenes = testing::TestWithParam<std::size_t>;
INSTANTIATE_TEST_SUITE_P(, ReferenceScenes,
                         testing::Range(std::size_t{0}, scene_family_names().size()),
                         [](const auto& run) { return scene_family_names()[run.param]; });

TEST_P(ReferenceScenes, MatchTheOracle) {
  const ScopedIsa scalar(Isa::scalar);
  const std::array queries{Query{Form::locate}, Query{Form::bytes, {BoundaryRule::half_open}}};
  std::set<std::pair<Location, bool>> outcomes;
  for_each_scene(GetParam(), [&](const Scene& scene) {
    for (const auto& [fill_rule, truths] : rational_truths(scene)) {
      for (const Truth& truth : truths) outcomes.emplace(truth.location, truth.half_open);
      ASSERT_TRUE(answers_all({scene.outline, bare_rings, fill_rule}, queries, scene.points.view(),
                              truths));
    }
  });
  EXPECT_EQ(outcomes.size(), 4U) << "inside, outside, owned edge and other edge must all occur";
}

}  // namespace
}  // namespace sameside::test
