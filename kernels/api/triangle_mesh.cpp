// Building a TriangleMesh.
#include "sameside/triangle_mesh.hpp"

#include <optional>

#include "api/faces.hpp"
#include "api/shapes.hpp"
#include "build/solid.hpp"

namespace sameside {
namespace {

using namespace api;

template <class T>
Result<TriangleMesh> build_mesh(const build::Faces<T>& faces, const TriangleMeshOptions& options) {
  SAMESIDE_TRY(check_allocator(options.allocator));
  SAMESIDE_TRY(check_faces(faces));
  const runtime::StandardFloatMode mode;
  build::WeldedMesh welded;
  if (!welded.weld(Heap(options.allocator), faces)) return out_of_memory;
  build::Geometry geometry = welded.geometry();
  geometry.options.kind = static_cast<std::uint8_t>(ShapeKind::triangle_mesh);
  geometry.options.edge_tree = options.indexed ? 1 : 0;
  geometry.metadata = options.metadata;
  return detail::TriangleMeshAccess::own_built(
      build_shape(geometry, options.allocator, options.threads, build::build_solid_block));
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                          \
  Result<TriangleMesh> TriangleMesh::build(const Points3<T>& vertices, Indices indices,   \
                                           const TriangleMeshOptions& options) noexcept { \
    return build_mesh<T>({vertices, indices, std::nullopt}, options);                     \
  }                                                                                       \
  Result<TriangleMesh> TriangleMesh::build(const Points3<T>& vertices, Indices indices,   \
                                           Offsets face_offsets,                          \
                                           const TriangleMeshOptions& options) noexcept { \
    return build_mesh<T>({vertices, indices, face_offsets}, options);                     \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)
SAMESIDE_DEFINE_OWNERSHIP(TriangleMesh)

std::size_t TriangleMesh::face_count() const noexcept {
  return detail::data_of(*this).solid.face_count;
}
bool TriangleMesh::is_closed() const noexcept {
  return detail::data_of(*this).open_edge.slot == no_edge;
}

OpenEdge TriangleMesh::open_edge() const noexcept {
  const build::Shape& data = detail::data_of(*this);
  const auto [slot, corner] = data.open_edge;
  if (slot == no_edge) return {};
  const std::uint32_t* corners = data.solid.corners_at(slot);
  const V3 from = data.solid.vertex(corners[corner]),
           to = data.solid.vertex(corners[(corner + 1) % 3]);
  return {data.solid.face_at(slot), {from.x, from.y, from.z}, {to.x, to.y, to.z}};
}

}  // namespace sameside
