// Points and edges placed by the grid's own arithmetic, which the public API does not reveal.
#include <cmath>
#include <vector>

#include "api/shapes.hpp"
#include "support/isa_test.hpp"
#include "support/region_queries.hpp"

namespace sameside::test {
namespace {

/// An axis in cells, not tiles.
struct Axis {
  GridAxis tiles;
  std::uint32_t depth;

  [[nodiscard]] std::uint32_t cells() const { return tiles.outer_slot << depth; }
  [[nodiscard]] std::uint32_t cell(double coordinate) const {
    return tiles.slot(coordinate) << depth | tiles.part(coordinate, depth);
  }
};

Vec2<Axis> grid_of(const Polygon& polygon) {
  const Grid& grid = detail::PolygonAccess::data(polygon).cells.view.grid;
  return {{grid.x, grid.x_depth}, {grid.y, grid.y_depth}};
}

/// The least coordinate that is in the cell, or past it.
double border(const Axis& axis, std::size_t cell) {
  const double wanted = static_cast<double>(cell) / (1U << axis.depth);
  double below = nearest_finite(axis.tiles.coordinate_at(wanted - 1), Precision::binary64);
  double above = nearest_finite(axis.tiles.coordinate_at(wanted + 1), Precision::binary64);
  for (int i = 0; i < 80; ++i) {
    const double middle = below / 2 + above / 2;
    (axis.tiles.position(middle) < wanted ? below : above) = middle;
  }
  return above;
}

double near_a_border(const Axis& axis, Random& random) {
  return step(border(axis, random.below(axis.cells() + 1)), random.integer(-2, 1),
              Precision::binary64);
}

/// Cell corners, and the places where edges cross cell borders, each give or take an ulp or two.
Cloud border_points(const Outline& outline, const Vec2<Axis>& grid, Random& random) {
  const std::vector<double>& x = outline.vertices.x();
  const std::vector<double>& y = outline.vertices.y();
  Cloud cloud;
  for (int i = 0; i < 40; ++i) {
    cloud.add(near_a_border(grid.x, random), near_a_border(grid.y, random));
    const std::size_t tail = random.below(x.size());
    const std::size_t head = (tail + 1) % x.size();
    const double height = step(border(grid.y, grid.y.cell(random.between(y[tail], y[head]))),
                               random.integer(-1, 0), Precision::binary64);
    const double crossing =
        x[tail] + (height - y[tail]) / (y[head] - y[tail]) * (x[head] - x[tail]);
    for (int ulps = -2; ulps <= 2; ++ulps)
      cloud.add(step(crossing, ulps, Precision::binary64), height);
    cloud.add(near_a_border(grid.x, random), y[tail]);
  }
  return cloud;
}

void expect_as_reference(const Region& region, const Scene& scene) {
  const Truths truths = reference_truths(scene, region.polygon().fill_rule());
  EXPECT_TRUE(answers_all(region, deciding_queries, scene.points.view(), truths));
}

using CellBorders = IsaTest;
SAMESIDE_ON_EVERY_ISA(CellBorders);

TEST_P(CellBorders, HoldNoSurpriseForHardShapes) {
  Random random(1);
  int indexed = 0;
  for (const auto family :
       {everyday_shapes, scaled_shapes, rounded_differences, specks_and_slivers, fans_and_combs}) {
    const Outlines outlines = family(Precision::binary64, random);
    for (int i = 0; i < 12; ++i) {
      const Outline outline = random.pick(outlines);
      const Region region(outline, i % 2 == 0 ? IndexKind::fine : IndexKind::coarse,
                          fill_rules[i / 2 % 2]);
      if (region.polygon().index_kind() == IndexKind::none) continue;
      ++indexed;
      expect_as_reference(region,
                          {outline, border_points(outline, grid_of(region.polygon()), random)});
    }
  }
  EXPECT_GT(indexed, 40);
}

// The diagonals of a square run through cell corners, where rounding decides which cells they
// touch.
TEST_P(CellBorders, AreCrossedAtTheirCorners) {
  Random random(2);
  for (int round = 0; round < 30; ++round) {
    const Vec2<double> low{random.between(-1, 1), random.between(-1, 1)};
    const double size = random.between(0.5, 3);
    const Vec2<double> high{low.x + size, low.y + size};
    const Outline outline = outline_of({{low.x, low.y, high.x, high.y, high.x, low.y}});
    const Region region(outline, IndexKind::fine);
    const Vec2<Axis> grid = grid_of(region.polygon());
    // A cell is square, or half of a square.
    const std::size_t across = grid.x.cells() > 1.5 * grid.y.cells() ? 2 : 1;
    const std::size_t up = grid.y.cells() > 1.5 * grid.x.cells() ? 2 : 1;
    Cloud cloud;
    for (std::size_t slot = 1; slot < grid.x.cells() / across; ++slot) {
      for (int k = 0; k < 16; ++k) {
        cloud.add(step(border(grid.x, slot * across), k % 4 - 2, Precision::binary64),
                  step(border(grid.y, slot * up), k / 4 - 2, Precision::binary64));
      }
    }
    expect_as_reference(region, {outline, cloud});
  }
}

}  // namespace
}  // namespace sameside::test
