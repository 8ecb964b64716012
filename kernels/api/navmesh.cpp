// Building a NavMesh.
#include "sameside/navmesh.hpp"

#include <algorithm>
#include <optional>

#include "api/shapes.hpp"
#include "api/up_axis.hpp"
#include "build/mesh.hpp"
#include "runtime/float_mode.hpp"

namespace sameside {
namespace {

using namespace api;

template <class T>
Result<void> check_faces(const build::Faces<T>& faces) {
  const auto& [vertices, indices, offsets] = faces;
  if (std::max(indices.size(), faces.count()) > NavMesh::max_indices) {
    return Error(ErrorCode::too_large, "indices", "a mesh has at most 2^28 indices and faces",
                 NavMesh::max_indices);
  }
  SAMESIDE_TRY(check_axes(columns("vertices", vertices)));
  const std::span first_bytes(static_cast<const std::byte*>(indices.data()), indices.size());
  SAMESIDE_TRY(check_axes(std::array{runtime::column("indices", first_bytes)}));
  if (offsets) {
    SAMESIDE_TRY(check_offsets("face_offsets", *offsets, indices.size()));
  } else if (indices.size() % 3 != 0) {
    return Error(ErrorCode::size_mismatch, "indices", "triangles need three indices each",
                 indices.size());
  }
  const runtime::StandardFloatMode mode;
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const V3 vertex = faces.vertex(i);
    if (!is_finite(vertex.x) || !is_finite(vertex.y) || !is_finite(vertex.z))
      return non_finite_vertex(i);
  }
  for (std::size_t i = 0; i < indices.size(); ++i) {
    if (indices[i] < vertices.size()) continue;
    return Error(
        ErrorCode::invalid_argument, "indices",
        indices[i] >> 63 != 0 ? "an index is negative" : "an index is past the last vertex", i);
  }
  return {};
}

template <class T>
Result<NavMesh> build_mesh(const Points3<T>& vertices, Indices indices, const Offsets* face_offsets,
                           const NavMeshOptions& options) {
  SAMESIDE_TRY(check_up(options.up));
  SAMESIDE_TRY(check_allocator(options.allocator));
  const build::Faces<T> faces{
      with_z_up(vertices, options.up), indices,
      face_offsets == nullptr ? std::nullopt : std::optional(*face_offsets)};
  SAMESIDE_TRY(check_faces(faces));
  const runtime::StandardFloatMode mode;
  build::MeshFacets cut;
  if (!cut.cut_from(Heap(options.allocator), faces)) return out_of_memory;
  build::Geometry geometry = cut.outlines.geometry();
  geometry.options = {
      .kind = static_cast<std::uint8_t>(ShapeKind::navmesh),
      .fill_rule = static_cast<std::uint8_t>(FillRule::even_odd),
      .index = static_cast<std::uint8_t>(options.indexed ? IndexKind::fine : IndexKind::none),
      .up = static_cast<std::uint8_t>(options.up),
      .edge_tree = options.indexed ? 1U : 0U,
      .expected_points = BuildOptions::many_points,
      .vertex_count = 3 * cut.facets.size(),
      .ring_count = cut.facets.size(),
      .face_count = faces.count()};
  geometry.facets = cut.facets.span();
  geometry.metadata = options.metadata;
  return detail::NavMeshAccess::own_built(
      build_shape(geometry, options.allocator, options.threads));
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                               \
  Result<NavMesh> NavMesh::build(const Points3<T>& vertices,                                   \
                                 std::span<const std::uint32_t> indices,                       \
                                 const NavMeshOptions& options) noexcept {                     \
    return build_mesh(vertices, indices, nullptr, options);                                    \
  }                                                                                            \
  Result<NavMesh> NavMesh::build(const Points3<T>& vertices,                                   \
                                 std::span<const std::uint32_t> indices, Offsets face_offsets, \
                                 const NavMeshOptions& options) noexcept {                     \
    return build_mesh(vertices, indices, &face_offsets, options);                              \
  }                                                                                            \
  Result<NavMesh> NavMesh::build_from(const Points3<T>& vertices, Indices indices,             \
                                      const Offsets* face_offsets,                             \
                                      const NavMeshOptions& options) noexcept {                \
    return build_mesh(vertices, indices, face_offsets, options);                               \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)
SAMESIDE_DEFINE_OWNERSHIP(NavMesh)

std::size_t NavMesh::face_count() const noexcept {
  return detail::data_of(*this).geometry.options.face_count;
}
UpAxis NavMesh::up() const noexcept {
  return data_ == nullptr ? UpAxis::y : static_cast<UpAxis>(data_->geometry.options.up);
}

}  // namespace sameside
