#include "index/closed_rings.hpp"

#include <algorithm>

#include "core/numbers.hpp"
#include "index/tree_builder.hpp"

namespace sameside::index {
namespace {

/// Fills in `is_moderate`, and returns how far the edges run along each axis, added up.
Vec2<double> measure_edges(EdgesView& edges, const Box& box) {
  // Squared distances underflow. That is small beside any edge that has length, but a shape of
  // lone points has none, and they may lie that close together where a coordinate is tiny.
  const auto is_tiny = [](double value) { return value != 0 && abs(value) < 0x1p-140; };
  bool has_tiny_point = false;
  double shortest = infinity;
  Vec2<double> travel{0, 0};
  edges.for_each_edge([&](std::uint32_t edge) {
    const Vec2<double> tail = edges.vertex(edge);
    const Vec2 step{abs(edges.x[edge + 1] - tail.x), abs(edges.y[edge + 1] - tail.y)};
    travel = travel + step;
    if (const double length = step.x + step.y; length > 0) {
      shortest = min(shortest, length);
    } else {
      has_tiny_point |= is_tiny(tail.x) || is_tiny(tail.y);
    }
  });
  edges.is_moderate = std::max({-box.low.x, -box.low.y, box.high.x, box.high.y}) <= 0x1p200 &&
                      shortest >= 0x1p-200 && (shortest < infinity || !has_tiny_point);
  return travel;
}

}  // namespace

bool ClosedRings::copy_from(const Heap& from, const RingsView& rings, bool with_tree) noexcept {
  heap = from;
  std::size_t kept_rings = 0;
  for (std::size_t ring = 0; ring < rings.ring_count; ++ring) {
    kept_rings += rings.ring_start(ring) < rings.ring_start(ring + 1) ? 1 : 0;
  }
  const std::size_t capacity = rings.vertex_count + kept_rings + edges_per_leaf;
  if (!x.allocate(heap, capacity) || !y.allocate(heap, capacity) ||
      !offsets.allocate(heap, kept_rings + 1)) {
    return false;
  }

  std::uint32_t size = 0;
  const auto append = [&](Vec2<double> vertex) {
    x[size] = vertex.x;
    y[size++] = vertex.y;
  };
  std::uint32_t* offset = offsets.data();
  for (std::size_t ring = 0; ring < rings.ring_count; ++ring) {
    const std::size_t start = rings.ring_start(ring);
    const std::size_t end = rings.ring_start(ring + 1);
    if (start == end) continue;
    *offset++ = size;
    for (std::size_t i = start; i < end; ++i) append(rings.vertex(i));
    append(rings.vertex(start));
  }
  *offset = size;
  std::fill_n(&x[size], edges_per_leaf, 0.0);
  std::fill_n(&y[size], edges_per_leaf, 0.0);

  view = rings;
  view.x = reinterpret_cast<const std::byte*>(x.data());
  view.y = reinterpret_cast<const std::byte*>(y.data());
  view.x_stride = view.y_stride = sizeof(double);
  view.vertex_count = size;
  view.offsets = reinterpret_cast<const std::byte*>(offsets.data());
  view.ring_count = kept_rings;
  view.has_wide_offsets = view.has_float_vertices = false;

  edges = {x.data(), y.data(), offsets.data(), kept_rings, nullptr, false};
  travel = measure_edges(edges, view.box);
  if (with_tree && kept_rings > 0 && !build_tree(heap, edges, tree)) return false;
  edges.nodes = tree.data();
  return true;
}

}  // namespace sameside::index
