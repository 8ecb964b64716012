// The ring kernels and the bounds of points, on every instruction set.
#include <algorithm>
#include <cmath>

#include "sameside/measures.hpp"
#include "support/fails_with.hpp"
#include "support/float_modes.hpp"
#include "support/hard_batches.hpp"
#include "support/hard_points.hpp"
#include "support/hard_rings.hpp"
#include "support/isa_test.hpp"
#include "support/references.hpp"
#include "support/stack_use.hpp"
#include "support/test_scheduler.hpp"

namespace sameside::test {
namespace {

using RingKernels = IsaTest;
SAMESIDE_ON_EVERY_ISA(RingKernels);

testing::AssertionResult same_measures(const Outline& outline, const Rows& actual,
                                       const Rows& expected) {
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (same_row(actual.at(i), expected[i])) continue;
    return testing::AssertionFailure()
           << describe(vertices_of(ring_of(outline, i))) << "\n  gave " << describe(actual[i])
           << "\n  not  " << describe(expected[i]);
  }
  return testing::AssertionSuccess();
}

/// From plain arrays, and then interleaved with offsets that are a slice of a larger array.
template <class Offset>
void expect_measures(const Outline& outline, const Rows& expected) {
  std::vector<Offset> offsets(outline.ring_offsets.begin(), outline.ring_offsets.end());
  EXPECT_TRUE(
      same_measures(outline, measure_rings({outline.vertices.view(), Offsets(offsets)}), expected));
  for (Offset& offset : offsets) offset += 1000;
  const auto interleaved = [&]<class T>(const Points2<T>& vertices) {
    using Pair = std::pair<T, T>;
    std::vector<Pair> pairs(vertices.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) pairs[i] = {vertices.x[i], vertices.y[i]};
    return measure_rings(rings(points(pairs, &Pair::first, &Pair::second), offsets));
  };
  EXPECT_TRUE(same_measures(outline, std::visit(interleaved, outline.vertices.view()), expected));
}

TEST_P(RingKernels, MatchTheReferenceForEveryOffsetTypeAndLayout) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    for (std::size_t count : {0, 1, 15, 17, 1100}) {
      const Outline outline = hard_rings(count, precision, random);
      const Rows expected = reference_measures(outline);
      expect_measures<std::int32_t>(outline, expected);
      expect_measures<std::uint32_t>(outline, expected);
      expect_measures<std::int64_t>(outline, expected);
      expect_measures<std::uint64_t>(outline, expected);
    }
  }
}

TEST_P(RingKernels, ThreadsChangeNoMeasure) {
  Random random = seeded_random();
  Outline outline(Precision::binary32);
  while (outline.ring_offsets.size() < 33'000) {
    for (int i = random.integer(0, 4); i > 0; --i) {
      outline.vertices.add(random.between(0, 1), random.between(0, 1));
    }
    outline.end_ring();
  }
  TestScheduler scheduler{TestScheduler::Order::concurrent};
  EXPECT_TRUE(same_measures(outline, measure_rings(outline.rings(), scheduler.threads(3)),
                            reference_measures(outline)));
  EXPECT_EQ(scheduler.calls, 3U);
}

/// The calls for one ring, which refuse a vertex that is not finite.
template <class T>
void expect_same_alone(const Points2<T>& ring, const Row& expected) {
  const Result<Bounds2<T>> box = bounds(ring);
  const Result<Convexity> convexity = is_convex(ring);
  const Result<T> area = signed_area(ring);
  ASSERT_TRUE(box.ok());
  Row actual{{}, {}, {}, {box->low[0], box->low[1]}, {box->high[0], box->high[1]}};
  std::size_t spoilt = 0;
  while (spoilt < ring.size() && std::isfinite(ring.x[spoilt]) && std::isfinite(ring.y[spoilt])) {
    ++spoilt;
  }
  if (spoilt < ring.size()) {
    EXPECT_TRUE(fails_with(convexity, ErrorCode::non_finite, spoilt));
    EXPECT_TRUE(fails_with(area, ErrorCode::non_finite, spoilt));
    EXPECT_TRUE(fails_with(in_convex(Points2<T>{}, ring, {}), ErrorCode::non_finite, spoilt));
  } else {
    ASSERT_TRUE(convexity.ok() && area.ok());
    actual[ring_output::convex] = {convexity->convex ? 1.0 : 0.0};
    actual[ring_output::winding] = {1.0 * static_cast<int>(convexity->winding)};
    actual[ring_output::area] = {*area};
  }
  EXPECT_TRUE(same_row(actual, expected)) << describe(actual) << " is not " << describe(expected);
}

TEST_P(RingKernels, OneRingGivesWhatItDoesInABatch) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    const Outline outline = hard_rings(400, precision, random);
    const Rows expected = reference_measures(outline);
    for (std::size_t i = 0; i < expected.size(); ++i) {
      const Outline ring = ring_of(outline, i);
      std::visit([&](const auto& view) { expect_same_alone(view, expected[i]); },
                 ring.vertices.view());
    }
  }
}

void expect_as_locate(const Scene& scene, Threads threads = {}) {
  const auto locations = locate_in_convex(scene.points, scene.outline.vertices, threads);
  ASSERT_TRUE(locations.ok()) << locations.error().message();
  EXPECT_TRUE(std::ranges::equal(*locations, reference_truths(scene), {}, {}, &Truth::location))
      << describe(vertices_of(scene.outline));
}

TEST_P(RingKernels, InConvexAgreesWithLocate) {
  Random random = seeded_random();
  std::size_t accepted = 0;
  for (Precision precision : precisions) {
    const Outline outline = hard_rings(400, precision, random);
    for (std::size_t i = 0; i < 400; ++i) {
      const Outline ring = ring_of(outline, i);
      if (!locate_in_convex(Cloud(precision), ring.vertices)) continue;
      expect_as_locate({ring, hard_points(ring, random.below(100), precision, random)});
      ++accepted;
    }
  }
  EXPECT_GT(accepted, 200U);
  const Outline kite = outline_of({{0, 0, 3, 1, 4, 4, 1, 3}});
  TestScheduler scheduler{TestScheduler::Order::concurrent};
  expect_as_locate({kite, hard_points(kite, 33'000, Precision::binary64, random)},
                   scheduler.threads(3));
  EXPECT_EQ(scheduler.calls, 1U);
}

// Such a view carries its coordinates itself, and points to no array.
TEST_P(RingKernels, InConvexTakesASinglePointAsItsRing) {
  const std::array x{1.0, 2.0, 1.0, 0.0}, y{2.0, 2.0, 1.0, 0.0};
  std::array where{Location::inside, Location::inside, Location::inside, Location::inside};
  ASSERT_TRUE(in_convex(points(x, y), point(1.0, 2.0), where).ok());
  EXPECT_EQ(where, (std::array{Location::boundary, Location::outside, Location::outside,
                               Location::outside}));
}

template <class T, std::size_t Axes>
void expect_box(const Result<Bounds<T, Axes>>& box, const Row& columns) {
  Row expected{Tuple(Axes, infinity), Tuple(Axes, -infinity)};
  for (std::size_t i = 0; i < columns[0].size(); ++i) {
    const auto is_finite = [i](const Tuple& column) { return std::isfinite(column[i]); };
    if (!std::all_of(columns.begin(), columns.begin() + Axes, is_finite)) continue;
    for (std::size_t axis = 0; axis < Axes; ++axis) {
      expected[0][axis] = std::min(expected[0][axis], columns[axis][i]);
      expected[1][axis] = std::max(expected[1][axis], columns[axis][i]);
    }
  }
  ASSERT_TRUE(box.ok());
  const Row actual{{box->low.begin(), box->low.end()}, {box->high.begin(), box->high.end()}};
  EXPECT_TRUE(same_row(actual, expected)) << describe(actual) << " is not " << describe(expected);
}

template <class T>
void expect_bounds_of_points(std::size_t size, Random& random) {
  Row columns(3, Tuple(size));
  std::vector<std::vector<T>> axes;
  for (Tuple& column : columns) {
    const bool zeros = random.below(4) == 0;
    for (double& value : column) {
      value = random.any_magnitude(precision_of<T>) * (zeros ? 0 : 1);
      if (random.below(8) == 0) value = random.pick(non_finite_numbers);
    }
    axes.emplace_back(column.begin(), column.end());
  }
  TestScheduler scheduler{TestScheduler::Order::concurrent};
  expect_box(bounds(points(axes[0], axes[1]), scheduler.threads(3)), columns);
  expect_box(bounds(points(axes[0], axes[1], axes[2]), scheduler.threads(3)), columns);
}

TEST_P(RingKernels, BoundsOfPointsIgnoreThoseNotFinite) {
  Random random = seeded_random();
  std::vector<std::size_t> sizes{1100, 33'000};
  for (std::size_t size = 0; size < 70; ++size) sizes.push_back(size);
  for (std::size_t size : sizes) {
    expect_bounds_of_points<float>(size, random);
    expect_bounds_of_points<double>(size, random);
  }
}

/// Every ring kernel, on a ring whose exact stages are at their widest.
struct ExtremeRing {
  static constexpr double tiny = std::numeric_limits<double>::denorm_min(), huge = 1e308;

  void run() {
    const Points2<double> ring = points(x, y);
    const Result<Convexity> convexity = is_convex(ring);
    const Result<double> signed_size = signed_area(ring);
    const Result<Bounds2<double>> extent = bounds(ring);
    if (!convexity || !signed_size || !extent || !in_convex(points(y, x), ring, where)) return;
    convex = convexity->convex;
    area = *signed_size;
    low_x = extent->low[0];
  }

  void expect_answers() const {
    EXPECT_TRUE(convex);
    EXPECT_DOUBLE_EQ(area, 2 * tiny * huge);
    EXPECT_EQ(low_x, -tiny);
    EXPECT_EQ(std::ranges::count(where, Location::outside), 2);
    EXPECT_EQ(std::ranges::count(where, Location::inside), 2);
  }

  std::array<double, 4> x{-tiny, 0, tiny, 0}, y{0, -huge, 0, huge};
  std::array<Location, 4> where{};
  bool convex = false;
  double area = 0, low_x = 0;
};

TEST_P(RingKernels, NeedNoHeapAndOnlyAFibersStack) {
  ExtremeRing ring;
  expect_no_heap_and_little_stack(fiber_stack_bytes, [&] { ring.run(); });
  ring.expect_answers();
}

TEST_P(RingKernels, TheCallersFloatModeChangesNoAnswer) {
  for (std::uint64_t change : mode_changes) {
    ExtremeRing ring;
    in_mode(change, [&] { ring.run(); });
    ring.expect_answers();
  }
}

TEST(RingErrors, BadOffsetsSizesAndOverlapsWriteNothing) {
  std::vector<double> x{0, 4, 0}, y{0, 0, 4}, area{7};
  const Points2<double> ring = points(x, y);
  const std::array sound{0, 3}, too_short{0, 2};
  const std::array two_rings{0, 0, 3}, descending{0, 4, 3};
  std::array<std::uint8_t, 1> convex{7};
  EXPECT_TRUE(fails_with(signed_area(ring, too_short, area), ErrorCode::bad_offsets));
  EXPECT_TRUE(fails_with(is_convex(ring, descending, {.convex = convex}), ErrorCode::bad_offsets));
  EXPECT_TRUE(fails_with(bounds(ring, too_short, {}), ErrorCode::bad_offsets));
  EXPECT_TRUE(fails_with(signed_area(ring, two_rings, area), ErrorCode::size_mismatch));
  EXPECT_TRUE(fails_with(is_convex(ring, two_rings, {.convex = convex}), ErrorCode::size_mismatch));
  EXPECT_TRUE(fails_with(bounds(points(x, area)), ErrorCode::size_mismatch));
  EXPECT_TRUE(fails_with(in_convex(ring, ring, {}), ErrorCode::size_mismatch));
  EXPECT_TRUE(
      fails_with(signed_area(ring, sound, std::span(x).first(1)), ErrorCode::overlapping_views));
  EXPECT_TRUE(fails_with(is_convex(points<double>(nullptr, y.data(), 3)), ErrorCode::null_pointer));
  EXPECT_EQ(area[0], 7);
  EXPECT_EQ(convex[0], 7);
  EXPECT_EQ(x[0], 0);
}

TEST_P(RingKernels, EitherOutputMayBeLeftOut) {
  const std::vector<float> x{1, 1, 5}, y{2, 6, 2};
  const std::array offsets{0, 3};
  std::array<std::uint8_t, 1> convex{};
  std::array<Winding, 1> winding{};
  std::array<float, 1> low_x{}, low_y{}, high_x{}, high_y{};
  EXPECT_TRUE(is_convex(points(x, y), offsets, {.convex = convex}).ok());
  EXPECT_TRUE(is_convex(points(x, y), offsets, {.winding = winding}).ok());
  EXPECT_TRUE(bounds(points(x, y), offsets, {.low = mutable_points(low_x, low_y)}).ok());
  EXPECT_TRUE(bounds(points(x, y), offsets, {.high = mutable_points(high_x, high_y)}).ok());
  EXPECT_EQ(convex[0], 1);
  EXPECT_EQ(winding[0], Winding::clockwise);
  EXPECT_EQ((Tuple{low_x[0], low_y[0], high_x[0], high_y[0]}), (Tuple{1, 2, 5, 6}));
}

}  // namespace
}  // namespace sameside::test
