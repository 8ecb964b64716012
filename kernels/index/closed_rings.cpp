#include "index/closed_rings.hpp"

#include <algorithm>

#include "core/cell_index.hpp"

namespace sameside::index {

bool ClosedRings::copy_from(const RingsView& rings) noexcept {
  std::size_t kept_rings = 0;
  for (std::size_t ring = 0; ring < rings.ring_count; ++ring) {
    kept_rings += rings.ring_start(ring) < rings.ring_start(ring + 1) ? 1 : 0;
  }
  const std::size_t capacity = rings.vertex_count + kept_rings + edges_per_run;
  if (!x.allocate(capacity) || !y.allocate(capacity) || !offsets.allocate(kept_rings + 1)) {
    return false;
  }

  std::uint32_t size = 0;
  const auto append = [&](Vec2<double> vertex) {
    x[size] = vertex.x;
    y[size++] = vertex.y;
  };
  const auto is_new = [&](Vec2<double> vertex) {
    return vertex.x != x[size - 1] || vertex.y != y[size - 1];
  };
  std::uint32_t* offset = offsets.data();
  for (std::size_t ring = 0; ring < rings.ring_count; ++ring) {
    const std::size_t start = rings.ring_start(ring);
    const std::size_t end = rings.ring_start(ring + 1);
    if (start == end) continue;
    const std::uint32_t first = *offset++ = size;
    append(rings.vertex(start));
    for (std::size_t i = start + 1; i < end; ++i) {
      if (const Vec2<double> vertex = rings.vertex(i); is_new(vertex)) append(vertex);
    }
    if (size == first + 1 || is_new(rings.vertex(start))) append(rings.vertex(start));
  }
  *offset = size;
  std::fill_n(&x[size], edges_per_run, 0.0);
  std::fill_n(&y[size], edges_per_run, 0.0);

  view = rings;
  view.x = reinterpret_cast<const std::byte*>(x.data());
  view.y = reinterpret_cast<const std::byte*>(y.data());
  view.x_stride = view.y_stride = sizeof(double);
  view.vertex_count = size;
  view.offsets = reinterpret_cast<const std::byte*>(offsets.data());
  view.ring_count = kept_rings;
  view.has_wide_offsets = view.has_float_vertices = false;
  return true;
}

}  // namespace sameside::index
