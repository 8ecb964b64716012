#include "build/closed_rings.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "build/tree_builder.hpp"
#include "math/edge_ranking.hpp"

namespace sameside::build {
namespace {

/// Fills in `can_square_distances`, and returns how far the edges run along each axis, added up.
Vec2<double> measure_edges(EdgesView& edges, const Box& box) {
  math::EdgeMagnitudes magnitudes;
  V2 travel{0, 0};
  edges.for_each_edge([&](std::uint32_t edge) {
    const V2 tail = edges.tail(edge), head = edges.head(edge);
    travel = travel + V2{abs(head.x - tail.x), abs(head.y - tail.y)};
    magnitudes.add(tail, head);
  });
  edges.can_square_distances =
      magnitudes.can_square_distances(std::max({-box.low.x, -box.low.y, box.high.x, box.high.y}));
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

}  // namespace sameside::build
