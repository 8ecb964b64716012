// What tutorials and other libraries get wrong, each as a case that can be checked by hand.
#include <algorithm>
#include <cmath>

#include "sameside/sameside.hpp"
#include "support/hard_batches.hpp"
#include "support/hard_rings.hpp"
#include "support/isa_test.hpp"

namespace sameside::test {
namespace {

using UsualMistake = IsaTest;
SAMESIDE_ON_EVERY_ISA(UsualMistake);

template <class Code>
Tuple code(Code value) {
  return {1.0 * static_cast<int>(value)};
}

/// The first outputs, in both precisions. NaN stands for any NaN.
testing::AssertionResult gives(std::string_view kernel, const Row& inputs, const Row& expected,
                               double distance = 0) {
  for (Precision precision : precisions) {
    Row answer = answer_of(kernel, inputs, distance, precision);
    answer.resize(expected.size());
    if (!same_row(answer, expected)) {
      return testing::AssertionFailure() << type_name(precision) << " gave " << describe(answer);
    }
  }
  return testing::AssertionSuccess();
}

void expect_near(const Tuple& actual, const Tuple& expected, double tolerance = 1e-14) {
  ASSERT_EQ(actual.size(), expected.size());
  for (std::size_t i = 0; i < actual.size(); ++i) EXPECT_NEAR(actual[i], expected[i], tolerance);
}

/// Whether it is convex, and its winding.
Row convexity_of(const Tuple& ring) {
  const Row row = measure_rings(outline_of({ring}).rings())[0];
  return {row[ring_output::convex], row[ring_output::winding]};
}

const Row yes{{1}}, no{{0}};
const Row inside{code(Location::inside)}, boundary{code(Location::boundary)},
    outside{code(Location::outside)};
const Tuple no_point{not_a_number, not_a_number};

TEST_P(UsualMistake, SideFlippedByOperandOrder) {
  EXPECT_TRUE(gives("side_of_line", {{2, 5}, {1, 1}, {4, 2}}, {code(Side::left)}));
  EXPECT_TRUE(gives("side_of_line", {{2, 5}, {4, 2}, {1, 1}}, {code(Side::right)}));
  EXPECT_TRUE(gives("cross_2d", {{3, 1}, {1, 4}}, {{11}}));
  EXPECT_TRUE(gives("cross_3d", {{1, 0, 0}, {0, 1, 0}}, {{0, 0, 1}}));
}

TEST_P(UsualMistake, TriangleLosesItsEdges) {
  for (const Tuple& p : Row{{0, 0}, {4, 0}, {0, 4}, {1, 0}, {0, 3}, {1, 3}}) {
    EXPECT_TRUE(gives("in_triangle_2d", {p, {0, 0}, {4, 0}, {0, 4}}, boundary));
    EXPECT_TRUE(gives("in_triangle_2d", {p, {0, 0}, {0, 4}, {4, 0}}, boundary));
  }
}

TEST_P(UsualMistake, FlatTriangleContainsEverything) {
  EXPECT_TRUE(gives("in_triangle_2d", {{5, 5}, {0, 0}, {1, 1}, {4, 4}}, outside));
  EXPECT_TRUE(gives("in_triangle_2d", {{5, 0}, {1, 1}, {1, 1}, {1, 1}}, outside));
  EXPECT_TRUE(
      gives("in_triangle_3d", {{2, 2, 3}, {0, 0, 0}, {1, 1, 1}, {4, 4, 4}}, outside, infinity));
}

TEST_P(UsualMistake, FlatTriangleLacksEvenItsEdges) {
  EXPECT_TRUE(gives("in_triangle_2d", {{3, 3}, {0, 0}, {1, 1}, {4, 4}}, boundary));
  EXPECT_TRUE(gives("in_triangle_3d", {{3, 3, 3}, {0, 0, 0}, {1, 1, 1}, {4, 4, 4}}, boundary));
}

TEST_P(UsualMistake, FarOffThePlaneCountsWithNoWayToSayNo) {
  // The point is 5 along the normal (0, -3, 4) from (1, 4, 3).
  const Row hovering{{1, 1, 7}, {0, 0, 0}, {8, 0, 0}, {0, 8, 6}};
  EXPECT_TRUE(gives("in_triangle_3d", hovering, inside, infinity));
  EXPECT_TRUE(gives("in_triangle_3d", hovering, inside, 5));
  EXPECT_TRUE(gives("in_triangle_3d", hovering, outside, std::nextafter(5.0, 0.0)));
  EXPECT_TRUE(gives("in_triangle_3d", hovering, outside, 0));
}

TEST_P(UsualMistake, ConvexitySkipsAVertex) {
  Tuple dented{2, 1, 4, 0, 4, 4, 0, 4, 0, 0};
  for (int first = 0; first < 5; ++first) {
    EXPECT_EQ(convexity_of(dented), (Row{{0}, code(Winding::counter_clockwise)})) << first;
    std::rotate(dented.begin(), dented.begin() + 2, dented.end());
  }
}

TEST_P(UsualMistake, ConvexityAssumesOneWinding) {
  EXPECT_EQ(convexity_of({0, 0, 4, 0, 4, 4, 0, 4}), (Row{{1}, code(Winding::counter_clockwise)}));
  EXPECT_EQ(convexity_of({0, 0, 0, 4, 4, 4, 4, 0}), (Row{{1}, code(Winding::clockwise)}));
}

TEST_P(UsualMistake, APentagramPassesAsConvex) {
  EXPECT_EQ(convexity_of({0, 10, -6, -8, 10, 3, -10, 3, 6, -8}),
            (Row{{0}, code(Winding::counter_clockwise)}));
}

TEST_P(UsualMistake, AnEpsilonOnTheCrossProductScalesWithLength) {
  for (const char* kernel : {"on_line_2d", "on_segment_2d"}) {
    for (double length : {0x1p-30, 1.0, 0x1p30}) {
      const Row half_away{{length / 2, 0.5}, {0, 0}, {length, 0}};
      EXPECT_TRUE(gives(kernel, half_away, yes, 0.5));
      EXPECT_TRUE(gives(kernel, half_away, no, std::nextafter(0.5, 0.0)));
      EXPECT_TRUE(gives(kernel, {{length / 2, 1e-30}, {0, 0}, {length, 0}}, no));
    }
  }
}

TEST_P(UsualMistake, ProjectionDividesByAZeroLength) {
  for (const char* kernel : {"project_on_line_2d", "closest_on_segment_2d"}) {
    EXPECT_TRUE(gives(kernel, {{4, 6}, {1, 2}, {1, 2}}, {{1, 2}, {0}, {5}}));
  }
}

TEST_P(UsualMistake, AnyParallelPairCountsAsCollinear) {
  const Row parallel{{0, 0}, {4, 4}, {1, 0}, {5, 4}}, apart{{0, 0}, {1, 1}, {2, 2}, {3, 3}};
  EXPECT_TRUE(gives("collinear", parallel, no));
  EXPECT_TRUE(gives("overlap", parallel, no));
  EXPECT_TRUE(gives("collinear", apart, yes));
  EXPECT_TRUE(gives("overlap", apart, no));
}

TEST_P(UsualMistake, SummingTheFourSigns) {
  // Each segment is wholly on one side of the other, and the signs cancel.
  EXPECT_TRUE(gives("intersect_segments", {{0, 0}, {4, 0}, {0, 1}, {4, 2}},
                    {code(SegmentRelation::none), no_point}));
  EXPECT_TRUE(gives("intersect_segments", {{0, 0}, {4, 0}, {2, 0}, {2, 3}},
                    {code(SegmentRelation::touching), {2, 0}}));
}

TEST_P(UsualMistake, AMistypedBoxTest) {
  for (const Tuple& way : Row{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}}) {
    const auto at = [&](double t) { return Tuple{10 + t * way[0], 20 + t * way[1]}; };
    EXPECT_TRUE(
        gives("intersect_segments", {at(0), at(1), at(2), at(3)}, {code(SegmentRelation::none)}));
    EXPECT_TRUE(
        gives("intersect_segments", {at(0), at(3), at(1), at(2)},
              {code(SegmentRelation::overlap), std::min(at(1), at(2)), std::max(at(1), at(2))}));
  }
}

TEST_P(UsualMistake, TheAnswerDependsOnEndpointOrder) {
  Random random = seeded_random();
  for (Precision precision : precisions) {
    Batch batch = mixed_batch(kernel_named("intersect_segments"), precision, 2000, 0, random);
    const Rows expected = KernelCall(batch).answers();
    // Swapping the first ends and the segments in turn goes through all eight orders.
    for (int order = 1; order < 8; ++order) {
      for (Row& row : batch.rows) {
        if (order % 2 == 1) std::swap(row[0], row[1]);
        if (order % 2 == 0) std::rotate(row.begin(), row.begin() + 2, row.end());
      }
      ASSERT_TRUE(gives(batch, expected));
    }
  }
}

TEST_P(UsualMistake, ParallelLinesDivideByZero) {
  EXPECT_TRUE(gives("intersect_lines", {{0, 0}, {1, 2}, {1, 0}, {3, 4}},
                    {code(LineRelation::parallel), no_point}));
  EXPECT_TRUE(gives("intersect_lines", {{0, 0}, {1, 2}, {4, 8}, {3, 6}},
                    {code(LineRelation::coincident), no_point}));
}

TEST_P(UsualMistake, LinesLoseDigitsNearTenMillion) {
  // Both lines pass through p, with steps that doubles hold exactly.
  const Tuple p{12'345'678.123, 9'876'543.21};
  const auto at = [&](double x, double y) { return Tuple{p[0] + x, p[1] + y}; };
  EXPECT_EQ(answer_of("intersect_lines", {at(-1, -3), at(2, 6), at(1, 3.125), at(4, 12.5)})[1], p);
}

TEST_P(UsualMistake, ARayHitsBehindItsOrigin) {
  EXPECT_TRUE(gives("intersect_ray_segment", {{0, 0}, {1, 0}, {-2, -1}, {-2, 1}}, no));
  EXPECT_TRUE(gives("intersect_ray_segment", {{0, 0}, {1, 0}, {-2, 0}, {-1, 0}}, no));
  EXPECT_TRUE(gives("intersect_ray_plane", {{0, 0, 1}, {0, 0, 1}, {0, 0, 0}, {0, 0, 1}}, no));
}

TEST_P(UsualMistake, ARayMissesACollinearSegment) {
  EXPECT_TRUE(
      gives("intersect_ray_segment", {{0, 0}, {2, 2}, {5, 5}, {3, 3}}, {{1}, {1.5}, {3, 3}}));
}

TEST_P(UsualMistake, ARaySlipsBetweenTrianglesThatShareAnEdge) {
  const Tuple eye{0.3, 0.1, 9.7}, a{0.1, 0.2, 0.3}, b{3.7, 4.1, 0.9};
  for (Precision precision : precisions) {
    for (int i = 1; i < 200; ++i) {
      Tuple aim(3);
      for (std::size_t k = 0; k < 3; ++k) aim[k] = a[k] + (b[k] - a[k]) * i / 200 - eye[k];
      const auto hits = [&](const Tuple& c) {
        return answer_of("intersect_ray_triangle", {eye, aim, a, b, c}, 0, precision)[0][0];
      };
      ASSERT_GE(hits({4.3, 0.1, 0.2}) + hits({-0.2, 3.9, 0.5}), 1) << i;
    }
  }
}

TEST_P(UsualMistake, RoundedValuesOfTChooseTheFirstContact) {
  // From so far away, all three vertices of this flat triangle are at the same rounded t.
  EXPECT_TRUE(gives("intersect_ray_triangle",
                    {{-0x1p70, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {1, 0, 0}},
                    {{1}, {0x1p70}, {1, 0, 0}}));
}

TEST_P(UsualMistake, APointIsLostWhenItsTIsOutOfRange) {
  constexpr double small = 0x1p-600, large = 0x1p600;
  EXPECT_EQ(
      answer_of("intersect_lines", {{0, 0}, {small, small}, {0, 2 * large}, {2 * large, 0}})[1],
      (Tuple{large, large}));
  EXPECT_EQ(
      answer_of("intersect_lines", {{0, 0}, {large, large}, {0, 2 * small}, {2 * small, 0}})[1],
      (Tuple{small, small}));
  EXPECT_EQ(answer_of("closest_on_segment_2d", {{small, 1}, {0, 0}, {large, 0}})[0],
            (Tuple{small, 0}));
  EXPECT_EQ(
      answer_of("intersect_ray_plane", {{0, 0, 0}, {small, small, 0}, {large, 0, 0}, {1, 0, 0}}),
      (Row{{1}, {infinity}, {large, large, 0}}));
}

TEST_P(UsualMistake, QuarterTurnsInDegreesAreNotExact) {
  const Row turned{{4, 2}, {1, 5}, {-2, 2}, {1, -1}};
  for (int quarters = -400; quarters <= 400; quarters += 7) {
    EXPECT_TRUE(gives("rotate_by_degrees", {{4, 2}, {1, 2}, {90.0 * quarters}},
                      {turned[static_cast<std::size_t>(quarters + 400) % 4]}));
  }
}

TEST_P(UsualMistake, SlerpGoesTheLongWayRound) {
  const Row answer =
      answer_of("slerp", {{0, 0, 0, 1}, {0, -std::sin(0.2), 0, -std::cos(0.2)}, {0.5}});
  expect_near(answer[0], {0, std::sin(0.1), 0, std::cos(0.1)});
}

TEST_P(UsualMistake, SlerpIsNanWhenNearlyEqual) {
  for (double gap : {0.0, 1e-300, 1e-16, 1e-9}) {
    expect_near(answer_of("slerp", {{0, 0.6, 0, 0.8}, {gap, 0.6, 0, 0.8}, {0.25}})[0],
                {gap / 4, 0.6, 0, 0.8});
  }
}

TEST_P(UsualMistake, TangentsAreNanInsideTheCircle) {
  EXPECT_TRUE(gives("tangent_points_2d", {{1, 4}, {1, 2}, {3}},
                    {code(CircleRelation::inside), {1, 5}, {1, 5}}));
  EXPECT_TRUE(gives("tangent_points_2d", {{1, 2}, {1, 2}, {3}},
                    {code(CircleRelation::inside), {4, 2}, {4, 2}}));
}

TEST_P(UsualMistake, TangentsOverflowOnTheWayToAFinitePoint) {
  constexpr double radius = std::numeric_limits<double>::max();
  const double far = step(radius, -2, Precision::binary64);
  const Row answer = answer_of("tangent_points_2d", {{0, -1e243}, {-far, far}, {radius}});
  expect_near(answer[1], {-far, 0}, 0x1p-40 * radius);
  expect_near(answer[2], {0, far}, 0x1p-40 * radius);
}

TEST_P(UsualMistake, TangentsLeaveTheCircleForASourceAtAnotherHeight) {
  for (double height : {-40.0, 1.0, 7.0}) {
    const Row answer = answer_of("tangent_points_y_up", {{0, height, -5}, {0, 1, 0}, {3}});
    expect_near(answer[1], {-2.4, 1, -1.8});
    expect_near(answer[2], {2.4, 1, -1.8});
  }
}

}  // namespace
}  // namespace sameside::test
