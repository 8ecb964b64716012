#include "build/mesh.hpp"

#include <algorithm>
#include <array>
#include <cfloat>

#include "base/block.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"

namespace sameside::build {
namespace {

/// A triangle often has two edges in one cell, and they share a run.
constexpr double expected_edges_per_run = 1.45;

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

bool list_run_heights(BuiltMesh& mesh) {
  const HeapArray<EdgeRun>& runs = mesh.ground.cells.runs;
  const std::size_t size = runs.size() + block_step;
  if (!mesh.run_lows.allocate(mesh.heap, size) || !mesh.run_highs.allocate(mesh.heap, size))
    return false;
  // The step outward exceeds the rounding to a float, here and in a query.
  const auto outward = [](double height, double direction) {
    return static_cast<float>(height + direction * (abs(height) * 0x1p-22 + 0x1p-140));
  };
  for (std::size_t i = 0; i < size; ++i) {
    const Facet facet = i < runs.size() ? mesh.facets[runs[i].link] : Facet{};
    mesh.run_lows[i] = std::min(outward(facet.lowest, -1), FLT_MAX);
    mesh.run_highs[i] = std::max(outward(facet.highest, 1), -FLT_MAX);
  }
  return true;
}

}  // namespace

template <class T>
bool BuiltMesh::fill(const Faces<T>& faces, const NavMeshOptions& options) noexcept {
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
                    static_cast<std::uint32_t>(face)};
    std::ranges::copy(std::array{on_ground(a), on_ground(b), on_ground(c)}, &corners[3 * next++]);
  });
  for (std::uint32_t i = 0; i <= count; ++i) {
    ring_offsets[i] = 3 * i;
    polygon_offsets[i] = i;
  }
  RingsView outlines = view_of(rings(points(&corners[0].x, &corners[0].y, 3 * count, sizeof(V2)),
                                     std::span(ring_offsets.data(), count + 1)));
  measure_vertices(outlines);
  face_count = faces.count();
  up = options.up;
  ground.heap = heap;
  const BuildOptions ground_options{.index = options.indexed ? IndexKind::fine : IndexKind::none,
                                    .edge_tree = options.indexed};
  return ground.fill(outlines, std::span(polygon_offsets.data(), count + 1), ground_options,
                     expected_edges_per_run) &&
         list_run_heights(*this);
}

template bool BuiltMesh::fill(const Faces<float>&, const NavMeshOptions&) noexcept;
template bool BuiltMesh::fill(const Faces<double>&, const NavMeshOptions&) noexcept;

}  // namespace sameside::build
