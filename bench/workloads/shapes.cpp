#include "workloads/shapes.hpp"

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <numbers>
#include <stdexcept>

#include "harness/row.hpp"

namespace sameside::bench {
namespace {

double doubled_area(const Shape& shape, std::size_t first, std::size_t end) {
  double sum = 0;
  for (std::size_t i = first + 1; i + 1 < end; ++i) {
    sum += (shape.x[i] - shape.x[first]) * (shape.y[i + 1] - shape.y[first]) -
           (shape.y[i] - shape.y[first]) * (shape.x[i + 1] - shape.x[first]);
  }
  return std::abs(sum);
}

}  // namespace

Shape merge(const Features& features) {
  Shape merged;
  for (const Shape& feature : features) {
    const auto base = static_cast<std::uint32_t>(merged.x.size());
    merged.x.insert(merged.x.end(), feature.x.begin(), feature.x.end());
    merged.y.insert(merged.y.end(), feature.y.begin(), feature.y.end());
    for (const std::uint32_t offset : feature.ring_offsets) {
      if (base + offset > merged.ring_offsets.back()) merged.ring_offsets.push_back(base + offset);
    }
  }
  return merged;
}

Shape read_merged(const std::filesystem::path& file) {
  Shape merged = merge(formats::read_shapes(file));
  if (merged.x.empty()) throw std::runtime_error(file.string() + ": no vertices to measure");
  return merged;
}

std::filesystem::path shared_file(const std::string& file) {
  const char* shared = std::getenv("SAMESIDE_SHARED");
  if (shared == nullptr || *shared == '\0') {
    throw RowSkipped(file + " is not bundled, and SAMESIDE_SHARED is not set");
  }
  auto outside = std::filesystem::path(shared) / file;
  if (!std::filesystem::exists(outside)) throw RowSkipped(outside.string() + " does not exist");
  return outside;
}

Shape outline(const std::string& name) {
  const std::string file = name + ".wkt";
  const auto bundled = std::filesystem::path(SAMESIDE_BUNDLED_DATA) / file;
  return read_merged(std::filesystem::exists(bundled) ? bundled : shared_file("data/" + file));
}

Polygon build(const Shape& shape, const BuildOptions& options) {
  return checked(Polygon::build(points(shape.x, shape.y), shape.ring_offsets, options));
}

Shape regular_ring(std::size_t vertices) { return star_ring(vertices, 1); }

Shape star_ring(std::size_t vertices, double inner_radius) {
  // Turned a little, so that no edge is parallel to an axis.
  constexpr double first_angle = 0.1;
  const double step = 2 * std::numbers::pi / static_cast<double>(vertices);
  Shape ring;
  for (std::size_t i = 0; i < vertices; ++i) {
    const double angle = first_angle + step * static_cast<double>(i);
    const double radius = i % 2 == 0 ? 1 : inner_radius;
    ring.x.push_back(radius * std::cos(angle));
    ring.y.push_back(radius * std::sin(angle));
  }
  ring.ring_offsets.push_back(static_cast<std::uint32_t>(vertices));
  return ring;
}

Shape on_lattice(Shape shape) {
  constexpr double mean_length = 16;
  const std::vector<Edge> edges = edges_of(shape);
  double length = 0;
  for (const auto [from, to] : edges)
    length += std::hypot(shape.x[to] - shape.x[from], shape.y[to] - shape.y[from]);
  const double scale = mean_length * static_cast<double>(edges.size()) / length;
  for (double& x : shape.x) x = std::round(x * scale);
  for (double& y : shape.y) y = std::round(y * scale);
  return shape;
}

Box largest_part_bounds(const Shape& shape) {
  Box box = bounds(shape);
  double largest = 0;
  for (std::size_t ring = 0; ring + 1 < shape.ring_offsets.size(); ++ring) {
    const std::size_t first = shape.ring_offsets[ring];
    const std::size_t end = shape.ring_offsets[ring + 1];
    const double area = doubled_area(shape, first, end);
    if (area > largest) {
      largest = area;
      box = formats::extent_of({&shape.x[first], end - first}, {&shape.y[first], end - first});
    }
  }
  return box;
}

std::vector<Edge> edges_of(const Shape& shape) {
  std::vector<Edge> edges;
  edges.reserve(shape.x.size());
  for (std::size_t ring = 0; ring + 1 < shape.ring_offsets.size(); ++ring) {
    const std::size_t first = shape.ring_offsets[ring];
    const std::size_t end = shape.ring_offsets[ring + 1];
    const std::size_t edges_before = edges.size();
    for (std::size_t from = first; from < end; ++from) {
      const std::size_t to = from + 1 < end ? from + 1 : first;
      const bool has_length = shape.x[from] != shape.x[to] || shape.y[from] != shape.y[to];
      const bool is_last_chance = to == first && edges.size() == edges_before;
      if (has_length || is_last_chance) edges.push_back({from, to});
    }
  }
  return edges;
}

}  // namespace sameside::bench
