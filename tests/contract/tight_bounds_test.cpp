// Inputs that lean on one error bound or margin each, so that it cannot shrink unnoticed.
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "build/edge_cells.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "sameside/sameside.hpp"
#include "support/hard_numbers.hpp"
#include "support/isa_test.hpp"

namespace sameside::test {
namespace {

using TightBounds = IsaTest;
SAMESIDE_ON_EVERY_ISA(TightBounds);

TEST_P(TightBounds, WholeNumbersWhoseProductsRound) {
  Random random(1);
  for (int i = 0; i < 100; ++i) {
    // The determinant is (n + 1) (n - 1) - n n.
    const double n = random.integer(100'000'000, 130'000'000);
    std::array<Side, 1> found{};
    ASSERT_TRUE(side(point(n, n - 1), lines(point(0.0, 0.0), point(n + 1, n)), found));
    ASSERT_EQ(found[0], Side::right) << n;
  }
}

TEST_P(TightBounds, AWindingWhoseProductsUnderflow) {
  Random random(2);
  for (int i = 0; i < 500; ++i) {
    std::array<double, 6> x{}, y{}, tiny_x{}, tiny_y{};
    for (std::size_t k = 0; k < x.size(); ++k) {
      tiny_x[k] = (x[k] = random.between(-1, 1)) * 0x1p-537;
      tiny_y[k] = (y[k] = random.between(-1, 1)) * 0x1p-537;
    }
    ASSERT_EQ(is_convex(points(tiny_x, tiny_y))->winding, is_convex(points(x, y))->winding) << i;
  }
}

TEST_P(TightBounds, ABandThatHoldsJustTheMovedHeight) {
  Random random(3);
  const auto any = [&] { return static_cast<float>(random.between(-1, 1)); };
  for (int i = 0; i < 300; ++i) {
    const Affines3<float> map =
        *rigid(quaternion(any(), any(), any(), any()), point(any(), 0.F, 0.F));
    const Points3<float> one = point(any(), any(), any());
    std::array<float, 1> x{}, y{}, z{};
    ASSERT_TRUE(transform(one, map, mutable_points(x, y, z)));
    ASSERT_EQ(*count(one, Disc{0, 0, 9}, {.map = map, .low = z[0], .high = z[0]}), 1U) << i;
  }
}

TEST_P(TightBounds, AMarginThatJustReachesACorner) {
  const std::array<double, 3> x{0, -1, 0}, y{0, 0, -1};
  const Polygon corner = *Polygon::build(points(x, y), {.index = IndexKind::fine});
  Random random(4);
  for (int i = 0; i < 200; ++i) {
    // A Pythagorean triple whose squares round.
    const double m = random.integer(1 << 21, 1 << 22), n = random.integer(1, 1 << 21);
    std::array<std::uint8_t, 1> is_within{};
    ASSERT_TRUE(within_distance(point(m * m - n * n, 2 * m * n), corner, m * m + n * n, is_within));
    ASSERT_EQ(is_within[0], 1) << m << ", " << n;
  }
}

TEST_P(TightBounds, ASightLineThatGrazesASpike) {
  Random random(5);
  for (int i = 0; i < 1000; ++i) {
    const Vec2 from{random.between(0, 1), random.between(0, 1)};
    const Vec2 to{random.between(20, 30), random.between(20, 30)};
    const Vec2 tip = from + (to - from) * random.between(0.2, 0.8);
    const std::array x{tip.x, tip.x - 9, tip.x - 8}, y{tip.y, tip.y + 8, tip.y + 9};
    std::array<std::uint8_t, 1> sees{};
    ASSERT_TRUE(line_of_sight(point(from.x, from.y), point(to.x, to.y),
                              *Polygon::build(points(x, y), {.index = IndexKind::fine}), sees));
    ASSERT_EQ(sees[0] == 1, exact::wide_sign(polynomial::side, from, to, tip) > 0) << i;
  }
}

TEST_P(TightBounds, FacesThatAreEquallyNear) {
  Random random(6);
  const std::array<std::uint32_t, 6> corners{0, 1, 2, 3, 4, 5};
  for (int i = 0; i < 200; ++i) {
    // Unlike triangles in parallel planes, which are as far above the origin as below it.
    const double slope = random.integer(1, 99) / 128.0, height = random.integer(1, 999);
    std::vector<double> x, y, z;
    for (const double level : {height, -height}) {
      for (const Vec2<double>& corner : {Vec2{-1.0, -1.0}, Vec2{1.0, -1.0}, Vec2{0.0, 1.0}}) {
        x.push_back(corner.x * random.integer(1 << 20, 1 << 21));
        z.push_back(corner.y * random.integer(1 << 20, 1 << 21));
        y.push_back(level + slope * x.back());
      }
    }
    const NavMesh mesh = *NavMesh::build(points(x, y, z), corners);
    std::array<std::int32_t, 1> face{};
    ASSERT_TRUE(nearest(point(0.0, 0.0, 0.0), mesh, infinity, {.face = face}));
    ASSERT_EQ(face[0], 0) << i;
    ASSERT_TRUE(nearest(point(0.0, -height, 0.0), mesh, 0.0, {.face = face}));
    ASSERT_EQ(face[0], 1) << "a radius of zero reaches the face that the agent is on";
  }
}

/// An edge that stays within some roundings of a border, and a point beside it. Such an edge is so
/// nearly parallel to the border that the margin on the other axis is no help.
struct Graze {
  Grid grid;
  Vec2<double> low, high, point;
};

Graze graze(bool follows_a_row, Random& random) {
  constexpr std::uint32_t slots = 200;
  const auto axis = [&] {
    return GridAxis{std::ldexp(1, random.integer(4, 7)), GridAxis::bias + random.between(0, 99),
                    slots};
  };
  const GridAxis along = axis(), across = axis();
  const double border = across.coordinate_at(random.integer(1, slots - 1));
  const double reach = 0x1p-30 / across.scale;
  const auto near_the_border = [&] {
    const double u = along.coordinate_at(random.between(1, 3));
    const double v = border + random.between(-reach, reach);
    return follows_a_row ? Vec2{u, v} : Vec2{v, u};
  };
  std::array three{near_the_border(), near_the_border(), near_the_border()};
  std::ranges::sort(three, {}, &Vec2<double>::y);
  return {follows_a_row ? Grid{along, across, 2, build::max_depth}
                        : Grid{across, along, build::max_depth, 2},
          three[0], three[2], three[1]};
}

TEST(TightBoundsOfTheGrid, NoPointBeyondAnEdgesSpanIsOnItsOtherSide) {
  Random random(7);
  int beyond = 0;
  for (int i = 0; i < 200'000; ++i) {
    const Graze g = graze(i % 2 == 0, random);
    if (g.low.y == g.high.y) continue;
    const build::GridVertex place(g.grid, g.point);
    int expected_side = 0;
    build::for_each_row_span({g.grid, g.low}, {g.grid, g.high}, [&](int row, int first, int last) {
      if (row == place.row && place.column < first) expected_side = 1;
      if (row == place.row && place.column > last) expected_side = -1;
    });
    if (expected_side == 0) continue;
    ++beyond;
    ASSERT_EQ(exact::sign(polynomial::side, g.low, g.high, g.point), expected_side) << i;
  }
  EXPECT_GT(beyond, 10'000);
}

}  // namespace
}  // namespace sameside::test
