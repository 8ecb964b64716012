#include "support/hard_points.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace sameside::test {
namespace {

struct Interval {
  double low = 0, high = 0;
};

Interval bounds(const std::vector<double>& values) {
  if (values.empty()) return {};
  const auto [low, high] = std::minmax_element(values.begin(), values.end());
  return {*low, *high};
}

double mix(double from, double to, double t) { return from == to ? from : from * (1 - t) + to * t; }

void add_around_an_edge(Cloud& cloud, const Outline& outline, Random& random) {
  const std::vector<double>&x = outline.vertices.x(), &y = outline.vertices.y();
  const std::size_t a = random.below(x.size());
  const std::size_t b = outline.vertex_after(a);
  const auto along = [&](double t) { return std::pair(mix(x[a], x[b], t), mix(y[a], y[b], t)); };

  add_with_neighbours(cloud, x[a], y[a]);
  const auto [on_x, on_y] = along(random.below(2) == 0 ? 0.5 : random.between(0, 1));
  add_with_neighbours(cloud, on_x, on_y);
  // The last two are on the edge's line, but past its ends.
  for (double t : {0.25, random.between(0, 1), random.between(0, 1), -0.5, 1.5}) {
    const auto [line_x, line_y] = along(t);
    cloud.add(line_x, line_y);
  }
  cloud.add(random.pick(x), y[a]);
  cloud.add(x[a], random.pick(y));
}

Cloud shuffled_sample(const Cloud& source, std::size_t count, Random& random) {
  std::vector<std::size_t> order(source.size());
  std::iota(order.begin(), order.end(), 0);
  Cloud cloud(source.precision());
  for (std::size_t i = 0; i < count; ++i) {
    std::swap(order[i], order[i + random.below(order.size() - i)]);
    cloud.add_unrounded(source.x()[order[i]], source.y()[order[i]]);
  }
  return cloud;
}

}  // namespace

void add_with_neighbours(Cloud& cloud, double x, double y) {
  for (int right : {-1, 0, 1}) {
    for (int up : {-1, 0, 1}) {
      cloud.add(step(x, right, cloud.precision()), step(y, up, cloud.precision()));
    }
  }
}

Cloud hard_points(const Outline& outline, std::size_t count, Precision precision, Random& random) {
  const Interval width = bounds(outline.vertices.x()), height = bounds(outline.vertices.y());
  const auto across = [&](Interval interval) {
    return nearest_finite(mix(interval.low, interval.high, random.between(-0.05, 1.05)), precision);
  };
  const auto sixteenth = [&](Interval interval) {
    return mix(interval.low, interval.high, random.integer(0, 16) / 16.0);
  };
  const std::vector<double> extremes = extreme_numbers(precision);

  Cloud cloud(precision);
  while (cloud.size() < count) {
    if (outline.vertices.size() > 0) {
      add_around_an_edge(cloud, outline, random);
      const double level = random.pick(outline.vertices.y());
      for (int i = 0; i < 3; ++i) cloud.add(across(width), level);
    }
    for (int i = 0; i < 10; ++i) {
      const double x = i < 2 ? sixteenth(width) : across(width);
      cloud.add(x, i < 2 ? sixteenth(height) : across(height));
    }
    for (double odd : {random.pick(extremes), random.any_magnitude(precision),
                       random.pick(non_finite_numbers)}) {
      const std::size_t odd_axes = 1 + random.below(3);
      const double x = (odd_axes & 1) != 0 ? odd : across(width);
      cloud.add_unrounded(x, (odd_axes & 2) != 0 ? odd : across(height));
    }
  }
  return shuffled_sample(cloud, count, random);
}

Cloud half_lattice_points(const Outline& outline, Precision precision) {
  const Interval width = bounds(outline.vertices.x()), height = bounds(outline.vertices.y());
  Cloud cloud(precision);
  for (int row = -1; row <= 2 * (height.high - height.low) + 1; ++row) {
    for (int column = -1; column <= 2 * (width.high - width.low) + 1; ++column) {
      const double x = width.low + column / 2.0, y = height.low + row / 2.0;
      const double zero = (row + column) % 2 == 0 ? 0.0 : -0.0;
      cloud.add(x == 0 ? zero : x, y == 0 ? zero : y);
    }
  }
  return cloud;
}

}  // namespace sameside::test
