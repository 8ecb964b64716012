// The calls for moving things, as a program writes them: its own structs, and its mistakes.
#include <array>
#include <cmath>
#include <vector>

#include "reference/distance.hpp"
#include "sameside/sameside.hpp"
#include "support/counting_allocator.hpp"
#include "support/fails_with.hpp"
#include "support/hard_batches.hpp"
#include "support/references.hpp"

namespace sameside::test {
namespace {

struct Vec2f {
  float x, y;
};

struct Body {
  Vec2f position, goal;
  float t;
  int zone;
  bool hit;
};

const std::array<float, 4> square_x{0, 10, 10, 0}, square_y{0, 0, 10, 10};
const Points2<float> square = points(square_x, square_y);

PolygonSet square_set() {
  const std::array rings{0, 4}, polygons{0, 1};
  return *PolygonSet::build(square, rings, polygons);
}

TEST(Members, OfAnArrayOfStructsAreInputsAndOutputs) {
  std::vector<Body> bodies{{{5, 5}, {13, 5}, 0, 7, false}, {{20, 5}, {21, 5}, 0, 7, true}};
  const PolygonSet room = square_set();
  const auto position = points(bodies, &Body::position), goal = points(bodies, &Body::goal);
  ASSERT_TRUE(
      sweep(position, goal, 1.0F, room,
            {.hit = mutable_values(bodies, &Body::hit), .t = mutable_values(bodies, &Body::t)}));
  ASSERT_TRUE(find(position, room, mutable_values(bodies, &Body::zone)));
  ASSERT_TRUE(slide(position, goal, 1.0F, room, mutable_points(bodies, &Body::position)));
  EXPECT_TRUE(bodies[0].hit && !bodies[1].hit);
  EXPECT_EQ(bodies[0].t, 0.5F);
  EXPECT_EQ(bodies[0].zone, 0);
  EXPECT_EQ(bodies[1].zone, -1);
  EXPECT_NEAR(bodies[0].position.x, 9, 1e-4);
  EXPECT_EQ(bodies[1].position.x, 21);
}

TEST(Members, AVectorLeftEmptyIsAnErrorExceptInTheCallsOfRelease03) {
  std::vector<std::int32_t> forgotten;
  std::vector<float> t(1), no_t;
  const PolygonSet room = square_set();
  const auto from = point(5.0F, 5.0F), to = point(20.0F, 5.0F);
  EXPECT_TRUE(fails_with(sweep(from, to, 1.0F, room, {.t = t, .edge = forgotten}),
                         ErrorCode::size_mismatch, 0));
  EXPECT_TRUE(fails_with(sweep(from, to, 1.0F, room, {.t = no_t}), ErrorCode::size_mismatch, 0));
  EXPECT_TRUE(raycast(rays(from, to), room, {.t = t, .edge = forgotten}));
}

TEST(MeshIndices, MayBeOfAnyCommonIntegerType) {
  const std::array<float, 4> heights{};
  const auto vertices = points(square_x, heights, square_y);
  const std::array offsets{0, 3, 6};
  const NavMesh plain = *NavMesh::build(vertices, std::vector<std::uint32_t>{0, 1, 2, 0, 2, 3});
  EXPECT_TRUE(std::ranges::equal(
      NavMesh::build(vertices, std::vector<std::uint16_t>{0, 1, 2, 0, 2, 3})->bytes(),
      plain.bytes()));
  EXPECT_TRUE(std::ranges::equal(
      NavMesh::build(vertices, std::vector{0, 1, 2, 0, 2, 3}, offsets)->bytes(), plain.bytes()));
  EXPECT_TRUE(
      fails_with(NavMesh::build(vertices, std::vector{0, -1, 2}), ErrorCode::invalid_argument, 1));
}

TEST(Sweep, LetsADiscLeaveAWallButNotPressIntoIt) {
  const Target room{square_set()};
  const Question question{
      Ask::sweep,
      room,
      Precision::binary64,
      {{{9, 5}, {8, 5}, {1}}, {{9, 5}, {9, 6}, {1}}, {{9.5, 5}, {9.75, 6}, {1}}}};
  const Rows answers = question.answers();
  EXPECT_EQ(answers[0][0][0] + answers[1][0][0], 0);
  EXPECT_TRUE(same_row(answers[2], {{1}, {0}, {10, 5}, {-1, 0}, {1}, {0}}));
}

TEST(Slide, KeepsTheMoveAlongAWallAndStopsInACorner) {
  const Target room{square_set()};
  const Rows ends = Question(Ask::slide, room, Precision::binary64,
                             {{{5, 5}, {15, 8}, {1}}, {{5, 5}, {500, 80}, {1}}})
                        .answers();
  EXPECT_LT(std::hypot(ends[0][0][0] - 9, ends[0][0][1] - 8), 1e-8);
  EXPECT_LT(std::hypot(ends[1][0][0] - 9, ends[1][0][1] - 9), 1e-7);
}

TEST(Slide, PassesThroughACorridorOfTilesThatIsJustAsWideAsTheDisc) {
  Layer tiles("tiles", Precision::binary64);
  for (const double x : {0, 1, 2, 3, 4, 5}) {
    for (const double y : {-1, 1})
      tiles.add(outline_of({{x, y, x + 1, y, x + 1, y + 1, x, y + 1}}));
  }
  const Target corridor{*tiles.set()};
  const Question question{Ask::slide,
                          corridor,
                          Precision::binary64,
                          {{{0.5, 0.5}, {5, 0.5}, {0.5}}, {{0.5, 0.5}, {5, 0.75}, {0.5}}}};
  EXPECT_TRUE(gives(question, {{{5, 0.5}}, {{5, 0.5}}}));
}

TEST(Footprint, FaultsAreNamed) {
  const PolygonSet room = square_set();
  std::uint8_t out[1];
  const auto test = [&](const std::vector<float>& axis) {
    return overlaps(point(1.0F, 1.0F), 0.0F, points(axis, axis), room, out);
  };
  EXPECT_TRUE(fails_with(test({}), ErrorCode::invalid_argument));
  EXPECT_TRUE(fails_with(test({0, 1, NAN}), ErrorCode::non_finite, 2));
  EXPECT_TRUE(fails_with(test(std::vector<float>(257)), ErrorCode::too_large, 256));
  EXPECT_TRUE(test(std::vector<float>(256)));
}

TEST(PointSet, DropsLostReturnsAndGivesItsMemoryBack) {
  const std::vector<float> x{1, NAN, 3, 30}, y{1, 2, INFINITY, 3};
  CountingAllocator counter;
  {
    PointSet scan = *PointSet::build(points(x, y), {.allocator = counter.allocator()});
    const PointSet moved = std::move(scan);
    EXPECT_EQ(moved.point_count(), 2U);
    std::int32_t held[1];
    ASSERT_TRUE(count(point(0.0F, 0.0F), 0.0F, square, moved, held));
    EXPECT_EQ(held[0], 1);
    ASSERT_TRUE(count(point(0.0F, 0.0F), 0.0F, square, PointSet(), held));
    EXPECT_EQ(held[0], 0);
    EXPECT_GE(counter.bytes_held, moved.memory_bytes());
  }
  EXPECT_EQ(counter.bytes_held, 0U);
}

TEST(FindAllWithin, ListsAndCountsThousandsOfPolygonsInOrder) {
  Random random = seeded_random();
  const Layer layer = tiling(40, 0.2, Precision::binary64, random);
  const PolygonSet set = *layer.set();
  const std::vector<double> x{20, -3, NAN, 7.5}, y{20, 9, 0, 7.5};
  for (const double margin : {19.0, 2.0, -0.125}) {
    std::vector<std::uint32_t> wanted_points;
    std::vector<std::int32_t> wanted_polygons;
    std::vector<std::uint64_t> wanted_counts(layer.size()), counts(layer.size());
    const reference::PlainShape plain = plain_set(layer, FillRule::even_odd);
    for (std::uint32_t i = 0; i < x.size(); ++i) {
      for (const std::int32_t polygon : reference::find_within({x[i], y[i]}, plain, margin)) {
        wanted_points.push_back(i);
        wanted_polygons.push_back(polygon);
        ++wanted_counts[polygon];
      }
    }
    std::vector<std::uint32_t> point(wanted_points.size());
    std::vector<std::int32_t> polygon(point.size());
    EXPECT_EQ(*find_all(points(x, y), set, {point, polygon}, {.within = margin}), point.size());
    EXPECT_EQ(point, wanted_points);
    EXPECT_EQ(polygon, wanted_polygons);
    ASSERT_TRUE(count(points(x, y), set, counts, {.within = margin}));
    EXPECT_EQ(counts, wanted_counts);
  }
  EXPECT_TRUE(
      fails_with(find_all(points(x, y), set, {}, {.within = NAN}), ErrorCode::invalid_argument));
}

}  // namespace
}  // namespace sameside::test
