#include "build/mesh.hpp"

#include <algorithm>
#include <array>

#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"

namespace sameside::build {
namespace {

/// Cuts each face into a fan, and calls `visit(face, triangle)` for those that have area from
/// above.
template <class T, class Visit>
void for_each_facet(const Faces<T>& faces, Visit visit) {
  for (std::size_t face = 0; face < faces.count(); ++face) {
    for (std::size_t i = faces.start(face) + 2; i < faces.start(face + 1); ++i) {
      const V3 a = faces.vertex(faces.indices[faces.start(face)]);
      const V3 b = faces.vertex(faces.indices[i - 1]);
      const V3 c = faces.vertex(faces.indices[i]);
      if (exact::sign(polynomial::side, on_ground(a), on_ground(b), on_ground(c)) != 0)
        visit(face, Triangle{a, b, c});
    }
  }
}

}  // namespace

template <class T>
bool MeshFacets::cut_from(const Heap& heap, const Faces<T>& faces) noexcept {
  std::size_t count = 0;
  for_each_facet(faces, [&](std::size_t /*face*/, const Triangle& /*triangle*/) { ++count; });
  HeapArray<V2> corners;
  HeapArray<std::uint32_t> ring_offsets;
  HeapArray<std::uint32_t> polygon_offsets;
  if (!facets.allocate(heap, count) || !corners.allocate(heap, 3 * count + 1) ||
      !ring_offsets.allocate(heap, count + 1) || !polygon_offsets.allocate(heap, count + 1))
    return false;

  std::size_t next = 0;
  for_each_facet(faces, [&](std::size_t face, const Triangle& triangle) {
    const auto& [a, b, c] = triangle;
    facets[next] = {std::min({a.z, b.z, c.z}),
                    std::max({a.z, b.z, c.z}),
                    {a.z, b.z, c.z},
                    static_cast<std::uint32_t>(face),
                    0};
    std::ranges::copy(std::array{on_ground(a), on_ground(b), on_ground(c)}, &corners[3 * next++]);
  });
  for (std::uint32_t i = 0; i <= count; ++i) {
    ring_offsets[i] = 3 * i;
    polygon_offsets[i] = i;
  }
  RingsView view = view_of(rings(points(&corners[0].x, &corners[0].y, 3 * count, sizeof(V2)),
                                 std::span(ring_offsets.data(), count + 1)));
  measure_vertices(view);
  const Offsets one_ring_each(polygon_offsets.span());
  return outlines.copy_from(heap, view, &one_ring_each);
}

template bool MeshFacets::cut_from(const Heap&, const Faces<float>&) noexcept;
template bool MeshFacets::cut_from(const Heap&, const Faces<double>&) noexcept;

}  // namespace sameside::build
