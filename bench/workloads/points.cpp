#include "workloads/points.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>

#include "formats/point_table.hpp"
#include "workloads/random.hpp"

namespace sameside::bench {
namespace {

constexpr double uniform_margin = 0.05;  // of the box's extent, on each side
constexpr double near_noise = 1e-4;      // of the box's diagonal

void fill_box(const Box& box, Random& random, PointBatch& points) {
  for (std::size_t i = 0; i < points.x.size(); ++i) {
    points.x[i] = random.between(box.min_x, box.max_x);
    points.y[i] = random.between(box.min_y, box.max_y);
  }
}

void fill_uniform(const Shape& shape, Random& random, PointBatch& points) {
  const Box box = bounds(shape);
  const double margin_x = uniform_margin * (box.max_x - box.min_x);
  const double margin_y = uniform_margin * (box.max_y - box.min_y);
  fill_box({box.min_x - margin_x, box.min_y - margin_y, box.max_x + margin_x, box.max_y + margin_y},
           random, points);
}

void fill_clustered(const Shape& shape, Random& random, PointBatch& points) {
  fill_box(largest_part_bounds(shape), random, points);
}

void fill_on_edge(const Shape& shape, Random& random, PointBatch& points) {
  const std::vector<Edge> edges = edges_of(shape);
  for (std::size_t i = 0; i < points.x.size(); ++i) {
    const auto [from, to] = edges[random.below(edges.size())];
    const double along = random.unit();
    points.x[i] = shape.x[from] + along * (shape.x[to] - shape.x[from]);
    points.y[i] = shape.y[from] + along * (shape.y[to] - shape.y[from]);
  }
}

void fill_near(const Shape& shape, Random& random, PointBatch& points) {
  fill_on_edge(shape, random, points);
  const Box box = bounds(shape);
  const double deviation = near_noise * std::hypot(box.max_x - box.min_x, box.max_y - box.min_y);
  for (std::size_t i = 0; i < points.x.size(); ++i) {
    points.x[i] += deviation * random.gaussian();
    points.y[i] += deviation * random.gaussian();
  }
}

void fill_lattice(const Shape& shape, Random& random, PointBatch& points) {
  fill_on_edge(shape, random, points);
  for (double& x : points.x) x = std::round(x);
  for (double& y : points.y) y = std::round(y);
}

const auto& workloads() {
  static const std::map<std::string, void (*)(const Shape&, Random&, PointBatch&)> by_name{
      {"uniform", fill_uniform},
      {"near", fill_near},
      {"on-edge", fill_on_edge},
      {"lattice", fill_lattice},
      {"clustered", fill_clustered}};
  return by_name;
}

PointBatch blank_batch(const Settings& settings) {
  return {Column<double>(settings.batch_size()), Column<double>(settings.batch_size())};
}

PointBatch read_batch(const std::string& file, std::optional<std::size_t> limit) {
  const formats::PointColumns all = formats::read_points(file);
  if (all.x.empty()) throw std::runtime_error(file + ": no points to measure");
  const std::size_t size = std::min(all.x.size(), limit.value_or(all.x.size()));
  return {{all.x.data(), all.x.data() + size}, {all.y.data(), all.y.data() + size}};
}

}  // namespace

bool is_workload(const std::string& source) { return workloads().contains(source); }

PointBatch points_in(const Box& box, const Settings& settings) {
  PointBatch points = blank_batch(settings);
  Random random(settings.seed);
  fill_box(box, random, points);
  return points;
}

PointBatch points_from(const std::string& source, const Shape& shape, const Settings& settings) {
  if (!is_workload(source)) return read_batch(source, settings.count);
  PointBatch points = blank_batch(settings);
  Random random(settings.seed);
  workloads().at(source)(shape, random, points);
  for (std::size_t i = 0; i < points.x.size(); ++i) {
    if (std::isfinite(points.x[i]) && std::isfinite(points.y[i])) continue;
    throw std::runtime_error(source + " points overflow on a shape this large: give a CSV file");
  }
  return points;
}

}  // namespace sameside::bench
