// The caller's floating-point mode changes no answer, and is given back as it was.
#include <cstdint>

#include "sameside/orientation.hpp"
#include "support/float_modes.hpp"
#include "support/hard_points.hpp"
#include "support/isa_test.hpp"
#include "support/region_queries.hpp"
#include "support/test_scheduler.hpp"

namespace sameside::test {
namespace {

/// A star of radius 2^exponent.
Scene star_scene(int exponent, std::size_t point_count, Precision precision) {
  Random random(6);
  const Outline outline = scaled(star(11, precision, random), exponent, exponent);
  return {outline, hard_points(outline, point_count, precision, random)};
}

using FloatMode = IsaTest;
SAMESIDE_ON_EVERY_ISA(FloatMode);

TEST_P(FloatMode, OfTheCallerChangesNoBuildOrQuery) {
  for (Precision precision : precisions) {
    const ExponentRange range = exponent_range(precision);
    for (int exponent : {range.lowest + 10, range.lowest_normal / 2, 0, range.highest}) {
      const Scene scene = star_scene(exponent, 200, precision);
      const Truths truths = reference_truths(scene);
      for (std::uint64_t change : mode_changes) {
        in_mode(change, [&] {
          for (Path path : paths) {
            EXPECT_TRUE(
                answers_all({scene.outline, path}, each_form(), scene.points.view(), truths))
                << "mode change " << change;
          }
        });
      }
    }
  }
}

TEST_P(FloatMode, OfAWorkerChangesNoQuery) {
  const Precision precision = Precision::binary32;
  const Scene scene = star_scene(exponent_range(precision).lowest + 10, 40'000, precision);
  TestScheduler scheduler{TestScheduler::Order::concurrent,
                          [](const auto& work) { in_mode(mode_changes[3], work); }};
  EXPECT_TRUE(answers_all({scene.outline, IndexKind::fine}, each_form(scheduler.threads(2)),
                          scene.points.view(), reference_truths(scene)));
  EXPECT_GT(scheduler.calls, 0U);
}

template <class T>
void expect_exact_orientation() {
  constexpr T tiny = std::numeric_limits<T>::denorm_min(), huge = std::numeric_limits<T>::max();
  for (std::uint64_t change : mode_changes) {
    in_mode(change, [] {
      EXPECT_EQ(orientation(T{0}, T{0}, tiny, T{0}, T{0}, tiny), Side::left);
      EXPECT_EQ(orientation(-huge, -huge, huge, huge, tiny, T{0}), Side::right);
      EXPECT_EQ(orientation(-huge, -huge, huge, huge, tiny, tiny), Side::on);
    });
  }
}

TEST(OrientationMode, OfTheCallerChangesNoSide) {
  expect_exact_orientation<float>();
  expect_exact_orientation<double>();
}

}  // namespace
}  // namespace sameside::test
