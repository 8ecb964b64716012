// The functions of base.h and shapes.h.
#include <algorithm>
#include <cstring>
#include <new>

#include "call.hpp"
#include "constants.hpp"

using namespace sameside;
using namespace sameside::c;

namespace {

void* allocate_handle(const Allocator& allocator) {
  if (allocator.allocate == nullptr) return ::operator new(sizeof(sameside_shape), std::nothrow);
  return allocator.allocate(allocator.context, sizeof(sameside_shape), alignof(sameside_shape));
}

template <class Shape, class ShapeOptions, class... Geometry>
Result<void> build(sameside_shape** out, const ShapeOptions& options, const Geometry&... geometry) {
  Result<Shape> shape = Shape::build(geometry..., options);
  if (!shape) return shape.error();
  void* memory = allocate_handle(options.allocator);
  if (memory == nullptr) return Error(ErrorCode::out_of_memory, "", "out of memory");
  *out = new (memory) sameside_shape{std::move(*shape), options.allocator};
  return {};
}

template <class Shape>
void describe(const Shape& shape, sameside_shape_info& info) {
  const auto number = [](auto value) { return static_cast<std::int64_t>(value); };
  info.memory_bytes = number(shape.memory_bytes() + sizeof(sameside_shape));
  if constexpr (std::is_same_v<Shape, NavMesh>) {
    info.face_count = number(shape.face_count());
    info.up = SAMESIDE_UP_X + number(shape.up());
  } else {
    info.vertex_count = number(shape.vertex_count());
    info.fill_rule = number(shape.fill_rule());
    info.index = number(shape.index_kind());
  }
  if constexpr (std::is_same_v<Shape, Polygon>) info.ring_count = number(shape.ring_count());
  if constexpr (std::is_same_v<Shape, PolygonSet>)
    info.polygon_count = number(shape.polygon_count());
}

/// Every number out of range becomes one that C++ does not know either.
Isa isa_of(std::int32_t isa) {
  return static_cast<Isa>(isa < 0 || isa > UINT8_MAX ? UINT8_MAX : isa);
}

std::int32_t store_isa(Arguments& in, const Result<Isa>& found, std::int32_t* isa) {
  if (!in.is_given(isa, "isa")) return in.status();
  if (!found) return in.report(found.error());
  *isa = static_cast<std::int32_t>(*found);
  return SAMESIDE_OK;
}

}  // namespace

const char* sameside_status_message(int32_t status) {
  switch (status) {
    case SAMESIDE_OK:
      return "no error";
    case SAMESIDE_ERROR_SIZE_MISMATCH:
      return "sizes differ where they must agree";
    case SAMESIDE_ERROR_NULL_POINTER:
      return "a required pointer is null";
    case SAMESIDE_ERROR_OVERLAPPING_VIEWS:
      return "an output overlaps an input or another output";
    case SAMESIDE_ERROR_NON_FINITE:
      return "a shape has a NaN or infinite vertex";
    case SAMESIDE_ERROR_BAD_OFFSETS:
      return "offsets do not describe the list that they cut";
    case SAMESIDE_ERROR_INVALID_ARGUMENT:
      return "a value is outside its range";
    case SAMESIDE_ERROR_TOO_LARGE:
      return "input is past a limit";
    case SAMESIDE_ERROR_OUT_OF_MEMORY:
      return "out of memory";
    case SAMESIDE_ERROR_UNKNOWN_ISA:
      return "not an instruction set";
    case SAMESIDE_ERROR_UNAVAILABLE_ISA:
      return "this CPU or build lacks the instruction set";
    case SAMESIDE_ERROR_WRONG_TYPE:
      return "a view, offsets or a shape has the wrong type";
    case SAMESIDE_ERROR_WRONG_AXES:
      return "a view has the wrong number of axes";
    case SAMESIDE_ERROR_BAD_STRUCT:
      return "a struct has a bad struct_size, or an unknown member that is set";
    default:
      return "unknown status";
  }
}

const char* sameside_version(void) { return version(); }

int32_t sameside_init_struct(void* any_struct, uint64_t struct_size, sameside_error* error) {
  Arguments in(error);
  if (in.is_given(any_struct, "any_struct") && in.is_struct_size(struct_size, "struct_size")) {
    std::memset(any_struct, 0, static_cast<std::size_t>(struct_size));
    std::memcpy(any_struct, &struct_size, sizeof(struct_size));
  }
  return in.status();
}

int32_t sameside_available_threads(void) { return static_cast<int32_t>(available_threads()); }

const char* sameside_isa_name(int32_t isa) { return isa_name(isa_of(isa)); }

int32_t sameside_parse_isa(const char* name, int32_t* isa, sameside_error* error) {
  Arguments in(error);
  return in.is_given(name, "name") ? store_isa(in, parse_isa(name), isa) : in.status();
}

uint32_t sameside_available_isas(void) {
  uint32_t bits = 0;
  for (const Isa isa : available_isas()) bits |= 1U << static_cast<unsigned>(isa);
  return bits;
}

int32_t sameside_active_isa(int32_t* isa, sameside_error* error) {
  Arguments in(error);
  return store_isa(in, active_isa(), isa);
}

int32_t sameside_force_isa(int32_t isa, sameside_error* error) {
  return Arguments(error).report(force_isa(isa_of(isa)));
}

int32_t sameside_polygon_build(const sameside_view* vertices, const sameside_offsets* ring_offsets,
                               sameside_shape** out, const sameside_build_options* options,
                               sameside_error* error) {
  if (ring_offsets == nullptr) {
    return in_plane(vertices, error,
                    SAMESIDE_CALL(build<Polygon>, in.required(out, "out"), in.options(options),
                                  in.points(vertices, "vertices")));
  }
  return in_plane(
      vertices, error,
      SAMESIDE_CALL(build<Polygon>, in.required(out, "out"), in.options(options),
                    in.points(vertices, "vertices"), in.offsets(ring_offsets, "ring_offsets")));
}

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

void sameside_shape_destroy(sameside_shape* shape) {
  if (shape == nullptr) return;
  const Allocator allocator = shape->allocator;
  shape->~sameside_shape();
  if (allocator.allocate == nullptr) {
    ::operator delete(shape);
  } else if (allocator.deallocate != nullptr) {
    allocator.deallocate(allocator.context, shape, sizeof(sameside_shape), alignof(sameside_shape));
  }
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
