// Inputs that lean on one error bound or margin each, so that it cannot shrink unnoticed.
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "build/rasteriser.hpp"
#include "build/strip_fit.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "sameside/sameside.hpp"
#include "support/hard_numbers.hpp"
#include "support/index_walk.hpp"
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
    // A call on one point would go straight to the reference.
    const std::vector<double> x(64, n), y(64, n - 1);
    std::vector<Side> found(x.size());
    ASSERT_TRUE(side(points(x, y), lines(point(0.0, 0.0), point(n + 1, n)), found));
    ASSERT_EQ(found, std::vector(x.size(), Side::right)) << n;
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
    for (const double height : {height, -height}) {
      for (const Vec2<double>& corner : {Vec2{-1.0, -1.0}, Vec2{1.0, -1.0}, Vec2{0.0, 1.0}}) {
        x.push_back(corner.x * random.integer(1 << 20, 1 << 21));
        z.push_back(corner.y * random.integer(1 << 20, 1 << 21));
        y.push_back(height + slope * x.back());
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

TEST(TightBoundsOfTheGrid, ABorderIsTheLeastCoordinateOfItsCell) {
  Random random(6);
  for (int i = 0; i < 5000; ++i) {
    const double origin = std::round(std::ldexp(random.between(-1, 1), random.integer(0, 52)));
    const build::CellAxis slots{
        {std::ldexp(1, random.integer(-900, 980)), GridAxis::bias + origin, 99}};
    const std::uint32_t depth = random.integer(0, 16);
    if (!slots.can_cut(depth)) continue;
    const build::CellAxis cells = slots.from(random.integer(1, 98)).cut(depth);
    const auto cell = static_cast<std::int32_t>(random.below(1U << depth));
    ASSERT_EQ(cells.border(cell), least_at(cells.grid, cells.first + cell * cells.width)) << i;
  }
}

/// A ring that goes along one edge and back.
struct LoneEdge {
  double x[3], y[3];
  build::Chain chain{0, 0, 2, 0};

  LoneEdge(V2 tail, V2 head) : x{tail.x, head.x, tail.x}, y{tail.y, head.y, tail.y} {}
  [[nodiscard]] EdgesView view() const { return {x, y, nullptr, 1, nullptr, false}; }
};

// Each edge runs exactly through the first point of a cell, or the last of the cell diagonally
// before it, where rounding decides which cells it seems to touch.
TEST(TightBoundsOfTheGrid, AnEdgeMarksTheCellOfEveryPointOnIt) {
  Random random(7);
  const Grid grid{{1, 1}, {GridAxis::bias + 4, GridAxis::bias + 4}, 7, 7, 0};
  const build::CellTable table = build::CellTable::of_grid(grid, build::whole_plane);
  const Heap heap;
  build::Raster raster;
  for (int i = 0; i < 20'000; ++i) {
    const auto at_a_border = [&](const build::CellAxis& axis) {
      return axis.border(random.integer(2, 6)) - random.integer(0, 1) * 0x1p-36;
    };
    const V2 on{at_a_border(table.x), at_a_border(table.y)};
    // With so few bits in the step, both ends are exact.
    const V2 step{random.integer(-9999, 9999) * 0x1p-10, random.integer(1, 9999) * 0x1p-10};
    const LoneEdge edge(on - step * static_cast<double>(random.integer(1, 9999)),
                        on + step * static_cast<double>(random.integer(1, 9999)));
    const EdgesView view = edge.view();
    ASSERT_EQ(exact::sign(polynomial::side, view.tail(0), view.head(0), on), 0);
    ASSERT_EQ(build::Rasteriser(heap, view, false).run(table, {&edge.chain, 1}, 999, raster),
              build::Outcome::built);
    ASSERT_TRUE(std::ranges::any_of(raster.stretches.span(), [&](const build::Stretch& stretch) {
      return raster.number_of(stretch) == grid.cell_of(on) && stretch.edges == 2;
    })) << i;
  }
}

// The smallest cell that there can be, where a query's offset errs most.
TEST(TightBoundsOfTheGrid, AStripHoldsEveryPointOfItsEdge) {
  Random random(8);
  const build::CellAxis axis = build::CellAxis{{1, GridAxis::bias, 9}}.from(1).cut(16);
  const build::Cell cell{{}, axis, axis, false, 0};
  for (int i = 0; i < 50'000; ++i) {
    // Just below a whole offset, or so little below that it is rounded up.
    const auto coordinate = [&] {
      return 1 + random.integer(1, 255) * 0x1p-24 - (random.below(2) == 0 ? 0x1p-33 : 0x3p-34);
    };
    const V2 on{coordinate(), coordinate()};
    const int a = random.integer(-127, 127);
    const V2 step = V2{127.0 - std::abs(a), -1.0 * a} * std::ldexp(1, random.integer(-30, -10));
    const LoneEdge edge(on - step, on + step);
    const build::Chain one_way{0, 0, 1, 0};
    const Strip strip = build::fit_strip(edge.view(), {&one_way, 1}, cell);
    const int height = strip_height(
        strip.a, offset_in_cell(axis.grid.fraction(on.x) << 16, axis.grid.fraction(on.y) << 16));
    ASSERT_TRUE(strip.low <= height && height <= strip.high) << i;
  }
}

}  // namespace
}  // namespace sameside::test
