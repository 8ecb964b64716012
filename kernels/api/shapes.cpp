#include "api/shapes.hpp"

#include "build/closed_rings.hpp"
#include "build/surface.hpp"
#include "runtime/chunks.hpp"
#include "runtime/float_mode.hpp"

namespace sameside::api {

Result<ShapeMemory> build_shape(const build::Geometry& geometry, const Allocator& allocator,
                                const Threads& threads, build::BlockBuilder builder) noexcept {
  SAMESIDE_TRY(check_axes(std::array{runtime::column("metadata", geometry.metadata)}));
  const runtime::StandardFloatMode mode;
  ShapeMemory made;
  if (!builder(geometry, Heap(allocator), runtime::WorkersOf{threads}, made.memory))
    return out_of_memory;
  made.block = made.memory.span().subspan(build::block_start);
  return made;
}

Result<ShapeMemory> build_shape(const RingsView& rings, const Offsets* polygon_offsets,
                                const BuildOptions& options) noexcept {
  const runtime::StandardFloatMode mode;
  if (const auto [message, vertex] = build::first_bad_vertex(rings, options.surface);
      message != nullptr)
    return Error(ErrorCode::invalid_argument, "vertices", message, vertex);
  build::ClosedRings closed;
  if (!closed.copy_from(Heap(options.allocator), rings, polygon_offsets)) return out_of_memory;
  const ShapeKind kind = polygon_offsets == nullptr ? ShapeKind::polygon : ShapeKind::polygon_set;
  build::Geometry geometry = closed.geometry();
  geometry.options = {.kind = static_cast<std::uint8_t>(kind),
                      .fill_rule = static_cast<std::uint8_t>(options.fill_rule),
                      .index = static_cast<std::uint8_t>(options.index),
                      .up = 0,
                      .edge_tree = static_cast<std::uint8_t>(options.edge_tree),
                      .surface = static_cast<std::uint8_t>(options.surface),
                      .unused = 0,
                      .expected_points = options.expected_points,
                      .vertex_count = rings.vertex_count,
                      .ring_count = rings.ring_count,
                      .face_count = 0};
  geometry.metadata = options.metadata;
  return build_shape(geometry, options.allocator, options.threads, build::build_block);
}

}  // namespace sameside::api
