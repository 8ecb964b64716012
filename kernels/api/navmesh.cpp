// Building a NavMesh.
#include "sameside/navmesh.hpp"

#include <algorithm>
#include <optional>

#include "api/shapes.hpp"
#include "api/up_axis.hpp"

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
  SAMESIDE_TRY(check_axes(std::array{runtime::column("indices", indices)}));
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
    if (indices[i] >= vertices.size())
      return Error(ErrorCode::invalid_argument, "indices", "an index is past the last vertex", i);
  }
  return {};
}

template <class T>
Result<NavMesh> build_mesh(const Points3<T>& vertices, std::span<const std::uint32_t> indices,
                           const std::optional<Offsets>& face_offsets,
                           const NavMeshOptions& options) {
  SAMESIDE_TRY(check_up(options.up));
  SAMESIDE_TRY(check_allocator(options.allocator));
  const build::Faces<T> faces{with_z_up(vertices, options.up), indices, face_offsets};
  SAMESIDE_TRY(check_faces(faces));
  return detail::NavMeshAccess::build(options.allocator, faces, options);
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

}  // namespace sameside
