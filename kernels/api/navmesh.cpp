// Building a NavMesh.
#include "sameside/navmesh.hpp"

#include <algorithm>
#include <cfloat>
#include <optional>

#include "api/call.hpp"
#include "api/shapes.hpp"
#include "api/up_axis.hpp"
#include "exact/polynomials.hpp"
#include "exact/sign.hpp"
#include "formulas/points.hpp"
#include "runtime/float_mode.hpp"

namespace sameside {
namespace {

template <class T>
struct Faces {
  /// With z up.
  Points3<T> vertices;
  std::span<const std::uint32_t> indices;
  /// Without them, each three indices are a face.
  std::optional<Offsets> offsets;

  [[nodiscard]] std::size_t count() const {
    return offsets ? api::pieces(*offsets) : indices.size() / 3;
  }
  [[nodiscard]] std::size_t start(std::size_t face) const {
    return offsets ? static_cast<std::size_t>((*offsets)[face] - (*offsets)[0]) : 3 * face;
  }
  [[nodiscard]] Vec3<double> vertex(std::size_t i) const {
    return {vertices.x[i], vertices.y[i], vertices.z[i]};
  }

  [[nodiscard]] Result<void> check() const {
    if (std::max(indices.size(), count()) > NavMesh::max_indices) {
      return Error(ErrorCode::too_large, "indices", "a mesh has at most 2^28 indices and faces",
                   NavMesh::max_indices);
    }
    SAMESIDE_TRY(api::check_axes(api::columns("vertices", vertices)));
    SAMESIDE_TRY(api::check_axes(std::array{runtime::column("indices", indices)}));
    if (offsets) {
      SAMESIDE_TRY(api::check_offsets("face_offsets", *offsets, indices.size()));
    } else if (indices.size() % 3 != 0) {
      return Error(ErrorCode::size_mismatch, "indices", "triangles need three indices each",
                   indices.size());
    }
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      if (!formula::all_finite(vertex(i))) return api::non_finite_vertex(i);
    }
    for (std::size_t i = 0; i < indices.size(); ++i) {
      if (indices[i] >= vertices.size())
        return Error(ErrorCode::invalid_argument, "indices", "an index is past the last vertex", i);
    }
    return {};
  }

  /// Calls `visit(face, a, b, c)` for each triangle that has area on the ground.
  template <class Visit>
  void for_each_facet(Visit visit) const {
    for (std::size_t face = 0; face < count(); ++face) {
      for (std::size_t i = start(face) + 2; i < start(face + 1); ++i) {
        const Vec3<double> a = vertex(indices[start(face)]);
        const Vec3<double> b = vertex(indices[i - 1]);
        const Vec3<double> c = vertex(indices[i]);
        if (exact::sign(polynomial::side, Vec2{a.x, a.y}, Vec2{b.x, b.y}, Vec2{c.x, c.y}) != 0)
          visit(face, a, b, c);
      }
    }
  }
};

bool list_run_heights(detail::NavMeshData& data) {
  const HeapArray<EdgeRun>& runs = data.ground.cells.runs;
  const std::size_t size = runs.size() + block_step;
  if (!data.run_lows.allocate(data.heap, size) || !data.run_highs.allocate(data.heap, size))
    return false;
  const auto outward = [](double height, double direction) {
    return static_cast<float>(height + direction * (abs(height) * 0x1p-22 + 0x1p-140));
  };
  for (std::size_t i = 0; i < size; ++i) {
    const Facet facet = i < runs.size() ? data.facets[runs[i].link] : Facet{};
    data.run_lows[i] = std::min(outward(facet.lowest, -1), FLT_MAX);
    data.run_highs[i] = std::max(outward(facet.highest, 1), -FLT_MAX);
  }
  return true;
}

/// False when memory is short.
template <class T>
[[gnu::noinline]] bool fill(detail::NavMeshData& data, const Faces<T>& faces,
                            const NavMeshOptions& options) {
  std::size_t count = 0;
  faces.for_each_facet([&](auto... /*facet*/) { ++count; });
  HeapArray<Vec2<double>> outlines;
  HeapArray<std::uint32_t> ring_offsets;
  HeapArray<std::uint32_t> polygon_offsets;
  if (!data.facets.allocate(data.heap, count) || !outlines.allocate(data.heap, 3 * count + 1) ||
      !ring_offsets.allocate(data.heap, count + 1) ||
      !polygon_offsets.allocate(data.heap, count + 1))
    return false;

  std::uint32_t next = 0;
  faces.for_each_facet([&](std::size_t face, Vec3<double> a, Vec3<double> b, Vec3<double> c) {
    data.facets[next] = {std::min({a.z, b.z, c.z}),
                         std::max({a.z, b.z, c.z}),
                         {a.z, b.z, c.z},
                         static_cast<std::uint32_t>(face)};
    std::ranges::copy(std::array{Vec2{a.x, a.y}, Vec2{b.x, b.y}, Vec2{c.x, c.y}},
                      &outlines[3 * next++]);
  });
  for (std::uint32_t i = 0; i <= count; ++i) {
    ring_offsets[i] = 3 * i;
    polygon_offsets[i] = i;
  }
  const auto corners = points(&outlines[0].x, &outlines[0].y, 3 * count, sizeof(Vec2<double>));
  const Result<RingsView> view =
      api::check_rings(rings(corners, std::span(ring_offsets.data(), count + 1)));
  data.face_count = faces.count();
  data.up = options.up;
  data.ground.heap = data.heap;
  return data.ground.fill(*view, std::span(polygon_offsets.data(), count + 1),
                          {.index = options.indexed ? IndexKind::fine : IndexKind::none,
                           .edge_tree = options.indexed},
                          1.45) &&
         list_run_heights(data);
}

template <class T>
Result<NavMesh> build_mesh(const Points3<T>& vertices, std::span<const std::uint32_t> indices,
                           const std::optional<Offsets>& face_offsets,
                           const NavMeshOptions& options) {
  SAMESIDE_TRY(api::check_up(options.up));
  SAMESIDE_TRY(api::check_allocator(options.allocator));
  const Faces<T> faces{api::with_z_up(vertices, options.up), indices, face_offsets};
  const runtime::StandardFloatMode mode;
  SAMESIDE_TRY(faces.check());
  NavMesh mesh;
  detail::NavMeshData* data = detail::NavMeshAccess::allocate(mesh, options.allocator);
  if (data == nullptr || !fill(*data, faces, options)) return api::out_of_memory;
  return mesh;
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                               \
  Result<NavMesh> NavMesh::build(const Points3<T>& vertices,                                   \
                                 std::span<const std::uint32_t> indices,                       \
                                 const NavMeshOptions& options) noexcept {                     \
    return build_mesh(vertices, indices, std::nullopt, options);                               \
  }                                                                                            \
  Result<NavMesh> NavMesh::build(const Points3<T>& vertices,                                   \
                                 std::span<const std::uint32_t> indices, Offsets face_offsets, \
                                 const NavMeshOptions& options) noexcept {                     \
    return build_mesh(vertices, indices, face_offsets, options);                               \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)
SAMESIDE_DEFINE_OWNERSHIP(NavMesh)

std::size_t NavMesh::face_count() const noexcept { return detail::data_of(*this).face_count; }
UpAxis NavMesh::up() const noexcept { return detail::data_of(*this).up; }
std::size_t NavMesh::memory_bytes() const noexcept {
  return data_ == nullptr ? 0
                          : sizeof(*data_) + data_->ground.heap_bytes() + data_->facets.bytes() +
                                2 * data_->run_lows.bytes();
}

}  // namespace sameside
