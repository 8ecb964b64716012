// Checks the arguments of one C call, and turns them into the C++ API's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "handle.hpp"
#include "sameside/crop.hpp"
#include "sameside/sameside.h"

namespace sameside::c {

/// Becomes a span of whichever int8 enum the kernel writes.
struct Codes {
  std::span<std::int8_t> bytes;

  template <class Enum>
  requires std::same_as<std::underlying_type_t<Enum>, std::int8_t>
  operator std::span<Enum>() const { return {reinterpret_cast<Enum*>(bytes.data()), bytes.size()}; }
};

/// All that does not depend on a view's type. The first fault is kept. After one, the members
/// return harmless values, which reach no kernel.
class Arguments {
 public:
  explicit Arguments(sameside_error* error) : error_(error) {}

  [[nodiscard]] std::int32_t status() const { return status_; }
  void fail(std::int32_t code, const char* name, const char* message, std::int64_t index = -1);
  /// Returns the status.
  std::int32_t report(const Result<void>& result);

  bool is_given(const void* pointer, const char* name);
  template <class Pointee>
  Pointee* required(Pointee* pointer, const char* name) {
    is_given(static_cast<const void*>(pointer), name);
    return pointer;
  }

  template <class Element>
  std::span<Element> array(Element* data, std::int64_t size, const char* name = "out") {
    if (!is_array(data, size, sizeof(Element), name)) return {};
    return {data, static_cast<std::size_t>(size)};
  }
  /// A member of a struct of outputs, which NULL leaves out.
  template <class Element>
  std::span<Element> optional_array(Element* data, std::int64_t size, const char* name) {
    return array(data, data == nullptr ? 0 : size, name);
  }
  Codes codes(std::int8_t* data, std::int64_t size) { return {array(data, size)}; }
  std::span<const std::byte> bytes(const void* data, std::int64_t size, const char* name) {
    return array(static_cast<const std::byte*>(data), size, name);
  }
  Offsets offsets(const sameside_offsets* given, const char* name);

  bool is_struct_size(std::uint64_t size, const char* name);
  /// A struct that can grow, as this version knows it. NULL gives the defaults.
  template <class Struct>
  Struct current(const Struct* given, const char* name = "options") {
    Struct known{};
    copy_struct(given, &known, sizeof(known), name);
    return known;
  }
  template <class Struct>
  Struct outputs(const Struct* given) {
    return current(required(given, "out"), "out");
  }

  Threads threads(const sameside_threads* given);
  UpAxis up(std::int64_t given, UpAxis by_default);
  Options options(const sameside_options* given);
  MatchOptions options(const sameside_match_options* given);
  FindOptions options(const sameside_find_options* given);
  BuildOptions options(const sameside_build_options* given);
  NavMeshOptions options(const sameside_navmesh_options* given);
  LoadOptions options(const sameside_load_options* given);
  GroundOptions options(const sameside_ground_options* given);
  NearestOptions options(const sameside_nearest_options* given);
  WalkOptions options(const sameside_walk_options* given);
  PointSetOptions options(const sameside_point_set_options* given);
  TriangleMeshOptions options(const sameside_triangle_mesh_options* given);
  BoxSetOptions options(const sameside_box_set_options* given);
  BoxFindOptions options(const sameside_box_find_options* given);

  /// Null after a fault.
  template <class Shape>
  const Shape* shape(const sameside_shape* handle, const char* name, const char* mismatch) {
    if (!is_given(handle, name)) return nullptr;
    const Shape* built = std::get_if<Shape>(&handle->built);
    if (built == nullptr) fail(SAMESIDE_ERROR_WRONG_TYPE, name, mismatch);
    return built;
  }
  const Polygon* polygon(const sameside_shape* handle) {
    return shape<Polygon>(handle, "polygon", "the shape is not a polygon");
  }
  const PolygonSet* set(const sameside_shape* handle) {
    return shape<PolygonSet>(handle, "set", "the shape is not a polygon set");
  }
  const NavMesh* mesh(const sameside_shape* handle) {
    return shape<NavMesh>(handle, "mesh", "the shape is not a navigation mesh");
  }
  const PointSet* cloud(const sameside_shape* handle) {
    return shape<PointSet>(handle, "cloud", "the shape is not a point set");
  }
  const TriangleMesh* solid(const sameside_shape* handle) {
    return shape<TriangleMesh>(handle, "mesh", "the shape is not a triangle mesh");
  }
  const BoxSet* boxes(const sameside_shape* handle) {
    return shape<BoxSet>(handle, "boxes", "the shape is not a box set");
  }
  Rings rings(const sameside_rings* given);
  Zone zone(const sameside_zone* given);

 protected:
  /// Of a sameside_view or a sameside_mutable_view. Empty after a fault.
  sameside_view view(const void* given, const char* name, std::int32_t type, std::int32_t axes);

 private:
  bool is_count(std::int64_t count, const char* name);
  bool is_size(std::int64_t size, std::int64_t stride, const char* name);
  bool is_array(const void* data, std::int64_t size, std::size_t element_bytes, const char* name);
  void copy_struct(const void* given, void* known, std::size_t known_size, const char* name);
  template <class Enum>
  Enum choice(std::int64_t given, Enum last, const char* name);

  sameside_error* error_;
  std::int32_t status_ = SAMESIDE_OK;
};

template <class Value>
Value given_or(const Value* given, Value by_default) {
  return given == nullptr ? by_default : *given;
}

}  // namespace sameside::c
