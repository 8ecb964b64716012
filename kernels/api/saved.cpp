// Shapes to bytes and back.
#include "sameside/saved.hpp"

#include <algorithm>
#include <cstring>

#include "api/shapes.hpp"
#include "build/given_rings.hpp"
#include "build/solid.hpp"
#include "build/surface.hpp"
#include "build/validate.hpp"
#include "runtime/chunks.hpp"
#include "runtime/float_mode.hpp"

namespace sameside {
namespace {

build::BlockBuilder builder_of(const build::Geometry& geometry) {
  return geometry.is_solid() ? build::build_solid_block : build::build_block;
}

Error bad_bytes(const char* message, std::size_t index = Error::no_index) {
  return {ErrorCode::bad_bytes, "bytes", message, index};
}

Error wrong_kind(ShapeKind found) {
  constexpr const char* messages[] = {"this is a saved Polygon, not the class asked for",
                                      "this is a saved PolygonSet, not the class asked for",
                                      "this is a saved NavMesh, not the class asked for",
                                      "this is a saved TriangleMesh, not the class asked for"};
  return bad_bytes(messages[static_cast<int>(found) - 1]);
}

Result<BlockHeader> read_header(std::span<const std::byte> bytes) {
  SAMESIDE_TRY(api::check_axes(std::array{runtime::column("bytes", bytes)}));
  BlockHeader header{};
  const std::span magic = std::as_bytes(std::span(BlockHeader::expected_magic));
  const std::size_t common = std::min(bytes.size(), magic.size());
  if (bytes.empty() || !std::ranges::equal(bytes.first(common), magic.first(common)))
    return bad_bytes("this is not a saved shape");
  std::memcpy(&header, bytes.data(), std::min(bytes.size(), sizeof(header)));
  if (header.version > BlockHeader::current_version) {
    return Error(
        ErrorCode::newer_format, "bytes",
        "a newer release of sameside saved this shape, in a format that this one cannot read",
        header.version);
  }
  if (bytes.size() < sizeof(header)) return bad_bytes("the bytes are cut short", bytes.size());
  const auto kind = static_cast<ShapeKind>(header.options.kind);
  if (header.version == 0 || kind < ShapeKind::polygon || kind > ShapeKind::triangle_mesh)
    return bad_bytes("the bytes are damaged: the header does not describe a shape");
  return header;
}

}  // namespace

Result<ShapeKind> shape_kind(std::span<const std::byte> bytes) noexcept {
  const Result<BlockHeader> header = read_header(bytes);
  SAMESIDE_TRY(header);
  return static_cast<ShapeKind>(header->options.kind);
}

namespace api {

Result<ShapeMemory> load_shape(std::span<const std::byte> bytes, ShapeKind kind,
                               const LoadOptions& options) noexcept {
  SAMESIDE_TRY(check_allocator(options.allocator));
  const Result<BlockHeader> header = read_header(bytes);
  SAMESIDE_TRY(header);
  if (bytes.size() < header->size) return bad_bytes("the bytes are cut short", bytes.size());
  if (bytes.size() > header->size) return bad_bytes("other bytes follow the shape", header->size);
  if (options.borrow && reinterpret_cast<std::uintptr_t>(bytes.data()) % alignof(double) != 0) {
    return Error(ErrorCode::invalid_argument, "bytes",
                 "borrowed bytes must start at a multiple of 8");
  }
  ShapeMemory made{{}, bytes};
  if (!made.memory.allocate(Heap(options.allocator),
                            build::block_start + (options.borrow ? 0 : bytes.size())))
    return out_of_memory;
  if (!options.borrow) {
    made.block = made.memory.span().subspan(build::block_start);
    std::ranges::copy(bytes, &made.memory[build::block_start]);
  }
  const runtime::StandardFloatMode mode;
  if (const char* fault = build::first_fault(made.block, runtime::WorkersOf{options.threads}))
    return bad_bytes(fault);
  if (const auto found = static_cast<ShapeKind>(header->options.kind); found != kind)
    return wrong_kind(found);
  if (header->index_version == IndexHeader::current_version) return made;

  build::Geometry geometry = build::geometry_of(*header, made.block.data());
  if (!geometry.is_solid()) {
    RingsView rings = geometry.rings();
    build::measure_vertices(rings);
    if (build::first_bad_vertex(rings, geometry.surface()).message != nullptr)
      return bad_bytes("the bytes are damaged: a vertex is not on the surface");
    geometry.box = rings.box;
    geometry.fits_float = rings.fits_float;
  }
  return build_shape(geometry, options.allocator, options.threads, builder_of(geometry));
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): it misses the destructor of `made`.
}

namespace {

/// It has no arrays, so a build needs no memory but that of the block.
template <ShapeKind Kind>
std::span<const std::byte> empty_block() {
  alignas(Heap::alignment) static std::byte memory[build::block_start + 2 * sizeof(BlockHeaders)];
  static const std::span<const std::byte> block = [] {
    build::Geometry geometry;
    geometry.options.kind = static_cast<std::uint8_t>(Kind);
    geometry.options.up = Kind == ShapeKind::navmesh ? static_cast<std::uint8_t>(UpAxis::y) : 0;
    const Allocator fixed{[](void* context, std::size_t, std::size_t) { return context; }, nullptr,
                          memory};
    return build_shape(geometry, fixed, Threads(), builder_of(geometry))->block;
  }();
  return block;
}

}  // namespace
}  // namespace api

#define SAMESIDE_DEFINE_SAVING(Handle, kind)                                   \
  std::span<const std::byte> Handle::bytes() const noexcept {                  \
    return data_ == nullptr ? api::empty_block<kind>() : data_->block;         \
  }                                                                            \
  std::span<const std::byte> Handle::metadata() const noexcept {               \
    return detail::data_of(*this).geometry.metadata;                           \
  }                                                                            \
  Result<Handle> Handle::from_bytes(std::span<const std::byte> bytes,          \
                                    const LoadOptions& options) noexcept {     \
    return detail::Handle##Access::own(api::load_shape(bytes, kind, options)); \
  }

SAMESIDE_DEFINE_SAVING(Polygon, ShapeKind::polygon)
SAMESIDE_DEFINE_SAVING(PolygonSet, ShapeKind::polygon_set)
SAMESIDE_DEFINE_SAVING(NavMesh, ShapeKind::navmesh)
SAMESIDE_DEFINE_SAVING(TriangleMesh, ShapeKind::triangle_mesh)

}  // namespace sameside
