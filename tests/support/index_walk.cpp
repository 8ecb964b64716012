#include "support/index_walk.hpp"

#include <array>
#include <bit>
#include <cfloat>
#include <cmath>
#include <numeric>

#include "support/hard_points.hpp"

namespace sameside::test {

int strip_height(int a, std::uint32_t offset) {
  const auto u = static_cast<int>(offset >> 24), v = static_cast<int>(offset >> 8 & 0xff);
  return (a * u + (Strip::weight_sum - std::abs(a)) * v) >> 8;
}

IndexWalk walk_index(const CellIndex& index, V2 p) {
  IndexWalk walk{index.top};
  std::uint32_t x = 0, y = 0;
  const auto enter = [&](const Grid& grid) {
    walk.grid = grid;
    x = grid.x().fraction(p.x);
    y = grid.y().fraction(p.y);
    return grid.first_entry + grid.cell_of(p);
  };
  const auto part = [&](std::uint32_t x_depth, std::uint32_t y_depth) {
    const std::uint64_t column = std::uint64_t{x} << x_depth, row = std::uint64_t{y} << y_depth;
    x <<= x_depth;
    y <<= y_depth;
    return row >> 32 << x_depth | column >> 32;
  };
  std::uint64_t at = enter(index.top);
  if (const Tiles& tiles = index.tiles; tiles.bytes != nullptr) {
    if ((tiles.bytes[at] & Tiles::marked) == 0) return walk;
    at = tiles.first_entry(at) + part(tiles.x_depth, tiles.y_depth);
  }
  while ((walk.last = index.entries[at]) < entry::first_none) {
    const Entry kind = entry::kind(walk.last);
    at = entry::target(walk.last);
    ++(kind == entry::grid ? walk.grids : kind == entry::split ? walk.splits : walk.strips);
    if (kind == entry::grid) {
      at = enter(index.grids[at]);
      continue;
    }
    const auto strip = std::bit_cast<std::array<std::int8_t, 4>>(index.entries[at]);
    const int height = strip_height(strip[2], offset_in_cell(x, y));
    at += height < strip[0] ? Strip::below : height > strip[1] ? Strip::above : Strip::in_band;
    if (height >= strip[0] && height <= strip[1] && kind == entry::split)
      at += part(Strip::split_depth, Strip::split_depth);
  }
  if (walk.last < entry::leaf) return walk;
  while (index.edges.runs[entry::target(walk.last) + walk.runs++].runs_after() > 0) continue;
  return walk;
}

double least_at(const GridAxis& axis, double position) {
  // Doubles are ordered as these integers are.
  const auto value_of = [](std::int64_t order) {
    return std::copysign(std::bit_cast<double>(std::abs(order)), static_cast<double>(order));
  };
  auto above = std::bit_cast<std::int64_t>(DBL_MAX), below = -above;
  while (below + 1 < above) {
    const std::int64_t middle = std::midpoint(below, above);
    (axis.position(value_of(middle)) < position ? below : above) = middle;
  }
  return value_of(above);
}

void add_points_at_borders(Cloud& cloud, const Outline& outline, const CellIndex& index, int count,
                           Random& random) {
  const std::vector<double>&x = outline.vertices.x(), &y = outline.vertices.y();
  for (int i = 0; i < count; ++i) {
    const std::size_t tail = random.below(x.size()), head = (tail + 1) % x.size();
    const V2 step{x[head] - x[tail], y[head] - y[tail]};
    const double t = random.between(0, 1);
    const V2 on{std::lerp(x[tail], x[head], t), std::lerp(y[tail], y[head], t)};
    const Grid grid = walk_index(index, on).grid;
    const double parts = std::ldexp(1, 2 * random.integer(0, 3));
    const auto border_near = [parts](const GridAxis& axis, double coordinate) {
      return least_at(axis, std::round(axis.position(coordinate) * parts) / parts);
    };
    const V2 corner{border_near(grid.x(), on.x), border_near(grid.y(), on.y)};
    add_with_neighbours(cloud, corner.x, corner.y);
    add_with_neighbours(cloud, x[tail] + (corner.y - y[tail]) / step.y * step.x, corner.y);
    add_with_neighbours(cloud, corner.x, y[tail] + (corner.x - x[tail]) / step.x * step.y);
    cloud.add(corner.x, y[tail]);
    for (int k = 0; k < 8; ++k) {
      const double reach = std::ldexp(1, -random.integer(0, 12));
      cloud.add(on.x + random.between(-reach, reach) / grid.scale.x,
                on.y + random.between(-reach, reach) / grid.scale.y);
    }
  }
}

}  // namespace sameside::test
