// The functions of shapes.h that polygon.cpp lacks.
#include <algorithm>
#include <cstring>

#include "call.hpp"

using namespace sameside;
using namespace sameside::c;

namespace {

template <class Shape>
void describe(const Shape& shape, sameside_shape_info& info) {
  const auto number = [](auto value) { return static_cast<std::int64_t>(value); };
  info.memory_bytes = number(shape.memory_bytes() + sizeof(sameside_shape));
  info.bytes = shape.bytes().data();
  info.bytes_size = number(shape.bytes().size());
  info.metadata = shape.metadata().data();
  info.metadata_size = number(shape.metadata().size());
  if constexpr (std::is_same_v<Shape, NavMesh>) {
    info.face_count = number(shape.face_count());
    info.up = SAMESIDE_UP_X + number(shape.up());
  } else if constexpr (std::is_same_v<Shape, TriangleMesh>) {
    const OpenEdge edge = shape.open_edge();
    info.face_count = number(shape.face_count());
    info.is_closed = number(shape.is_closed());
    info.open_face = std::max(edge.face, 0);
    std::ranges::copy(edge.from, info.open_from);
    std::ranges::copy(edge.to, info.open_to);
  } else {
    info.vertex_count = number(shape.vertex_count());
    info.fill_rule = number(shape.fill_rule());
    info.index = number(shape.index_kind());
    info.surface = number(shape.surface());
  }
  if constexpr (std::is_same_v<Shape, Polygon>) info.ring_count = number(shape.ring_count());
  if constexpr (std::is_same_v<Shape, PolygonSet>)
    info.polygon_count = number(shape.polygon_count());
}

void describe(const PointSet& cloud, sameside_shape_info& info) {
  info.memory_bytes = static_cast<std::int64_t>(cloud.memory_bytes() + sizeof(sameside_shape));
  info.vertex_count = static_cast<std::int64_t>(cloud.point_count());
}

void describe(const BoxSet& boxes, sameside_shape_info& info) {
  info.memory_bytes = static_cast<std::int64_t>(boxes.memory_bytes() + sizeof(sameside_shape));
  info.box_count = static_cast<std::int64_t>(boxes.box_count());
}

Result<void> load(std::span<const std::byte> bytes, sameside_shape** out,
                  const LoadOptions& options) {
  const Result<ShapeKind> kind = shape_kind(bytes);
  if (!kind) return kind.error();
  if (*kind == ShapeKind::polygon)
    return hand_over(Polygon::from_bytes(bytes, options), options.allocator, out);
  if (*kind == ShapeKind::polygon_set)
    return hand_over(PolygonSet::from_bytes(bytes, options), options.allocator, out);
  if (*kind == ShapeKind::triangle_mesh)
    return hand_over(TriangleMesh::from_bytes(bytes, options), options.allocator, out);
  return hand_over(NavMesh::from_bytes(bytes, options), options.allocator, out);
}

Result<void> store_kind(std::span<const std::byte> bytes, std::int32_t* out) {
  const Result<ShapeKind> kind = shape_kind(bytes);
  if (!kind) return kind.error();
  *out = static_cast<std::int32_t>(*kind);
  return {};
}

}  // namespace

int32_t sameside_polygon_set_build(const sameside_view* vertices,
                                   const sameside_offsets* ring_offsets,
                                   const sameside_offsets* polygon_offsets, sameside_shape** out,
                                   const sameside_build_options* options, sameside_error* error) {
  return in_plane(
      vertices, error,
      SAMESIDE_CALL(build<PolygonSet>, in.required(out, "out"), in.options(options),
                    in.points(vertices, "vertices"), in.offsets(ring_offsets, "ring_offsets"),
                    in.offsets(polygon_offsets, "polygon_offsets")));
}

int32_t sameside_navmesh_build(const sameside_view* vertices, const uint32_t* indices,
                               int64_t indices_size, const sameside_offsets* face_offsets,
                               sameside_shape** out, const sameside_navmesh_options* options,
                               sameside_error* error) {
  if (face_offsets == nullptr) {
    return in_space(
        vertices, error,
        SAMESIDE_CALL(build<NavMesh>, in.required(out, "out"), in.options(options),
                      in.points(vertices, "vertices"), in.array(indices, indices_size, "indices")));
  }
  return in_space(
      vertices, error,
      SAMESIDE_CALL(build<NavMesh>, in.required(out, "out"), in.options(options),
                    in.points(vertices, "vertices"), in.array(indices, indices_size, "indices"),
                    in.offsets(face_offsets, "face_offsets")));
}

int32_t sameside_point_set_build(const sameside_view* points, sameside_shape** out,
                                 const sameside_point_set_options* options, sameside_error* error) {
  return in_plane(points, error,
                  SAMESIDE_CALL(build<PointSet>, in.required(out, "out"), in.options(options),
                                in.points(points)));
}

int32_t sameside_shape_from_bytes(const void* bytes, int64_t bytes_size, sameside_shape** out,
                                  const sameside_load_options* options, sameside_error* error) {
  Arguments in(error);
  return Invocation{in, load, in.bytes(bytes, bytes_size, "bytes"), in.required(out, "out"),
                    in.options(options)}
      .status;
}

int32_t sameside_shape_kind(const void* bytes, int64_t bytes_size, int32_t* kind,
                            sameside_error* error) {
  Arguments in(error);
  return Invocation{in, store_kind, in.bytes(bytes, bytes_size, "bytes"), in.required(kind, "kind")}
      .status;
}

int32_t sameside_shape_describe(const sameside_shape* shape, sameside_shape_info* out,
                                sameside_error* error) {
  Arguments in(error);
  if (!in.is_given(shape, "shape") || !in.is_given(out, "out") ||
      !in.is_struct_size(out->struct_size, "out")) {
    return in.status();
  }
  sameside_shape_info info{};
  info.struct_size = out->struct_size;
  info.kind = SAMESIDE_SHAPE_POLYGON + static_cast<int64_t>(shape->built.index());
  std::visit([&](const auto& built) { describe(built, info); }, shape->built);
  const auto size = static_cast<std::size_t>(info.struct_size);
  std::memset(out, 0, size);
  std::memcpy(out, &info, std::min(size, sizeof(info)));
  return SAMESIDE_OK;
}
