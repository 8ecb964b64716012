#include "support/hard_rings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sameside/measures.hpp"

namespace sameside::test {
namespace {

/// Every `stride`-th corner of a regular polygon: a stride of 2 makes a pentagram of 5.
Row on_circle(int count, int stride) {
  Row ring;
  for (int i = 0; i < count; ++i) {
    const double angle = 2 * std::numbers::pi * stride * i / count;
    ring.push_back({std::cos(angle), std::sin(angle)});
  }
  return ring;
}

Row base_ring(int count, Precision precision, Random& random) {
  const std::size_t kind = random.below(10);
  if (kind < 3) return on_circle(count, kind == 0 ? 2 : 1);
  Row ring;
  for (int i = 0; i < count; ++i) {
    const double k = random.integer(-2, 2), side = std::ceil(count / 4.0),
                 along = std::fmod(i, side);
    const Row square{{along, 0}, {side, along}, {side - along, side}, {0, side - along}};
    const Row choices{{k, 1.0 * random.integer(-1, 1)},
                      {k, 3 * k},
                      {0.1 * i, 0.3 * i},
                      {random.any_magnitude(precision), random.any_magnitude(precision)},
                      {1.0 * i, 1.0 * i * i},
                      square[static_cast<std::size_t>(i / side)]};
    ring.push_back(choices[std::min<std::size_t>(kind - 3, 5)]);
  }
  return ring;
}

void alter(Row& ring, Precision precision, Random& random) {
  const std::size_t i = random.below(ring.size());
  const auto place = ring.begin() + static_cast<std::ptrdiff_t>(i);
  const Tuple corner = ring[i], next = ring[(i + 1) % ring.size()];
  const Row whole = ring;
  switch (random.below(12)) {
    case 0:
      ring.insert(place, random.below(10) + 1, corner);
      break;
    case 1:
      ring.insert(place + 1, {corner[0] / 2 + next[0] / 2, corner[1] / 2 + next[1] / 2});
      break;
    case 2:
      ring.insert(place + 1, {next, corner});
      break;
    case 3:
      ring[i][1] = step(corner[1], random.integer(-1, 1), precision);
      break;
    case 4:
      ring.insert(ring.end(), whole.begin(), whole.end());
      break;
    case 5:
      ring[i] = {corner[0] / 2, corner[1] / 2};
      break;
    case 6:
    case 7:
      ring.push_back(whole.front());
      break;
    case 8:
    case 9:
      std::ranges::reverse(ring);
      break;
    default:
      std::rotate(ring.begin(), place, ring.end());
  }
}

template <class T>
Rows measure(const Points2<T>& vertices, Offsets offsets, Threads threads) {
  const std::size_t count = offsets.size() - 1;
  GuardedBytes convex_memory(count), winding_memory(count);
  const std::span convex = convex_memory.bytes();
  const std::span winding(reinterpret_cast<Winding*>(winding_memory.bytes().data()), count);
  std::vector<T> area(count, -T{0}), low_x = area, low_y = area, high_x = area, high_y = area;
  EXPECT_TRUE(is_convex(vertices, offsets, {convex, winding}, threads).ok());
  EXPECT_TRUE(signed_area(vertices, offsets, area, threads).ok());
  EXPECT_TRUE(bounds(vertices, offsets,
                     {mutable_points(low_x, low_y), mutable_points(high_x, high_y)}, threads)
                  .ok());
  EXPECT_TRUE(convex_memory.guards_intact() && winding_memory.guards_intact());
  Rows rows;
  for (std::size_t i = 0; i < count; ++i) {
    rows.push_back({{1.0 * convex[i]},
                    {1.0 * static_cast<int>(winding[i])},
                    {area[i]},
                    {low_x[i], low_y[i]},
                    {high_x[i], high_y[i]}});
  }
  return rows;
}

}  // namespace

Outline hard_rings(std::size_t count, Precision precision, Random& random) {
  const ExponentRange range = exponent_range(precision);
  Outline outline(precision);
  for (std::size_t i = 0; i < count; ++i) {
    const int most = random.below(25) == 0 ? 300 : random.pick(std::array{5, 9, 40});
    Row ring = base_ring(random.integer(0, most), precision, random);
    for (std::size_t n = ring.empty() ? 0 : random.below(4); n > 0; --n) {
      alter(ring, precision, random);
    }
    const int exponent = random.below(4) == 0 ? random.integer(range.lowest, range.highest) : 0;
    const double offset = random.below(6) == 0 ? 1e7 : 0, mirror = random.below(2) == 0 ? 1 : -1;
    const std::size_t spoilt = random.below(20) == 0 ? random.below(ring.size() + 1) : SIZE_MAX;
    for (std::size_t k = 0; k < ring.size(); ++k) {
      Tuple vertex = ring[k];
      for (double& value : vertex) {
        value = nearest_finite(mirror * std::ldexp(value + offset, exponent), precision);
      }
      if (k == spoilt) vertex[random.below(2)] = random.pick(non_finite_numbers);
      outline.vertices.add_unrounded(vertex[0], vertex[1]);
    }
    outline.end_ring();
  }
  return outline;
}

Outline ring_of(const Outline& outline, std::size_t ring) {
  Outline one(outline.vertices.precision());
  one.add_rings(outline, ring, ring + 1);
  return one;
}

Row vertices_of(const Outline& outline) {
  Row row;
  for (std::size_t i = 0; i < outline.vertices.size(); ++i) row.push_back(outline.vertices[i]);
  return row;
}

Rows measure_rings(const Rings& rings, Threads threads) {
  return std::visit(
      [&](const auto& vertices) { return measure(vertices, *rings.offsets, threads); },
      rings.vertices);
}

Result<std::vector<Location>> locate_in_convex(const Cloud& points, const Cloud& ring,
                                               Threads threads) {
  std::vector<Location> locations(points.size(), Location{GuardedBytes::filler / 2});
  const Result<void> done = std::visit(
      [&]<class View>(const View& batch) {
        return in_convex(batch, std::get<View>(ring.view()), locations, threads);
      },
      points.view());
  if (!done) return done.error();
  return locations;
}

}  // namespace sameside::test
