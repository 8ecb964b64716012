#include "build/closed_rings.hpp"

#include <algorithm>

#include "build/given_rings.hpp"

namespace sameside::build {

bool ClosedRings::copy_from(const Heap& heap, const RingsView& rings,
                            const Offsets* polygon_offsets) noexcept {
  box_ = rings.box;
  fits_float_ = rings.fits_float;
  const std::size_t polygons = polygon_offsets == nullptr ? 1 : piece_count(*polygon_offsets);
  if (!first_rings_.allocate(heap, polygons + 1)) return false;
  std::uint32_t kept = first_rings_[0] = 0;
  for (std::size_t polygon = 0, ring = 0; polygon < polygons; ++polygon) {
    const auto end =
        polygon_offsets == nullptr
            ? rings.ring_count
            : static_cast<std::size_t>((*polygon_offsets)[polygon + 1] - (*polygon_offsets)[0]);
    for (; ring < end; ++ring) kept += rings.ring_start(ring) < rings.ring_start(ring + 1) ? 1 : 0;
    first_rings_[polygon + 1] = kept;
  }
  const std::size_t capacity = rings.vertex_count + kept + edges_per_leaf;
  if (!x_.allocate(heap, capacity) || !y_.allocate(heap, capacity) ||
      !ring_offsets_.allocate(heap, kept + 1))
    return false;

  const RingsView given = rings;
  double* const x = x_.data();
  double* const y = y_.data();
  std::uint32_t size = 0;
  const auto append = [&](V2 vertex) {
    x[size] = vertex.x;
    y[size++] = vertex.y;
  };
  std::uint32_t* offset = ring_offsets_.data();
  for (std::size_t ring = 0; ring < given.ring_count; ++ring) {
    const std::size_t start = given.ring_start(ring), end = given.ring_start(ring + 1);
    if (start == end) continue;
    *offset++ = size;
    for (std::size_t i = start; i < end; ++i) append(given.vertex(i));
    append(given.vertex(start));
  }
  *offset = size;
  std::fill_n(x + size, edges_per_leaf, 0.0);
  std::fill_n(y + size, edges_per_leaf, 0.0);
  return true;
}

}  // namespace sameside::build
