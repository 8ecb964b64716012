// Building a NavMesh.
#include "sameside/navmesh.hpp"

#include <optional>

#include "api/faces.hpp"
#include "api/shapes.hpp"
#include "api/up_axis.hpp"
#include "build/mesh.hpp"
#include "runtime/float_mode.hpp"

namespace sameside {
namespace {

using namespace api;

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
      .edge_tree = static_cast<std::uint8_t>(options.indexed),
      .surface = static_cast<std::uint8_t>(Surface::plane),
      .unused = 0,
      .expected_points = BuildOptions::many_points,
      .vertex_count = 3 * cut.facets.size(),
      .ring_count = cut.facets.size(),
      .face_count = faces.count()};
  geometry.facets = cut.facets.span();
  geometry.metadata = options.metadata;
  return detail::NavMeshAccess::own_built(
      build_shape(geometry, options.allocator, options.threads, build::build_block));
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
