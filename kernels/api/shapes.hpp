// The public handles of built shapes, and what they own.
#pragma once

#include <memory>
#include <span>
#include <utility>

#include "api/checks.hpp"
#include "base/assert.hpp"
#include "build/box_set.hpp"
#include "build/point_cloud.hpp"
#include "build/shape.hpp"
#include "sameside/box_set.hpp"
#include "sameside/navmesh.hpp"
#include "sameside/point_set.hpp"
#include "sameside/polygon.hpp"
#include "sameside/polygon_set.hpp"
#include "sameside/saved.hpp"
#include "sameside/triangle_mesh.hpp"

namespace sameside::api {

/// Room for a `build::Shape`, and the block that it is to view. That follows it, or is borrowed.
struct ShapeMemory {
  HeapArray<std::byte> memory;
  std::span<const std::byte> block;
};

/// The caller names the builder, so that a program links only those of the shapes that it uses.
Result<ShapeMemory> build_shape(const build::Geometry& geometry, const Allocator& allocator,
                                const Threads& threads, build::BlockBuilder builder) noexcept;
/// Without `polygon_offsets` it is a polygon, and with them a set. The input is checked.
Result<ShapeMemory> build_shape(const RingsView& rings, const Offsets* polygon_offsets,
                                const BuildOptions& options) noexcept;
Result<ShapeMemory> load_shape(std::span<const std::byte> bytes, ShapeKind kind,
                               const LoadOptions& options) noexcept;

inline Result<void> check_planar(const build::Shape& shape) noexcept {
  if (shape.is_planar()) return {};
  return Error(ErrorCode::invalid_argument, "surface",
               "this call needs a shape in the plane, not on lonlat or sphere; project the "
               "coordinates first");
}

/// `build::first_fault`, in any floating-point mode.
const char* first_fault(const build::Shape& shape) noexcept;

}  // namespace sameside::api

namespace sameside::detail {

struct PolygonData : build::Shape {
  [[nodiscard]] FlatShape flat_shape() const noexcept {
    return {set.edges, set.index == nullptr ? &rings : nullptr, set.index, nullptr};
  }
};
struct PolygonSetData : build::Shape {
  [[nodiscard]] FlatShape flat_shape() const noexcept {
    return {set.edges, nullptr, nullptr, &set};
  }
};
struct NavMeshData : build::Shape {};
struct TriangleMeshData : build::Shape {};

/// An empty handle owns no data, and reads as data that is default-made.
template <class Data>
const Data& or_empty(const Data* data) noexcept {
  static const Data empty;
  return data == nullptr ? empty : *data;
}

template <class Data>
Data* create(api::ShapeMemory& made) noexcept {
  Data* data = std::construct_at(reinterpret_cast<Data*>(made.memory.data()));
  data->heap = made.memory.heap();
  data->heap_bytes = made.memory.release().size();
  data->open(made.block);
  return data;
}

template <class Data>
void destroy(Data* shape) noexcept {
  if (shape == nullptr) return;
  const Heap heap = shape->heap;
  heap.deallocate(reinterpret_cast<std::byte*>(shape), shape->heap_bytes);
}

#define SAMESIDE_DECLARE_ACCESS(Handle)                                       \
  struct Handle##Access {                                                     \
    static const Handle##Data& data(const Handle& handle) noexcept {          \
      return or_empty(handle.data_);                                          \
    }                                                                         \
    static Result<Handle> own(Result<api::ShapeMemory> made) noexcept {       \
      SAMESIDE_TRY(made);                                                     \
      Handle handle;                                                          \
      handle.data_ = create<Handle##Data>(*made);                             \
      return handle;                                                          \
    }                                                                         \
    static Result<Handle> own_built(Result<api::ShapeMemory> made) noexcept { \
      Result<Handle> handle = own(std::move(made));                           \
      SAMESIDE_ASSERT(!handle || api::first_fault(data(*handle)) == nullptr); \
      return handle;                                                          \
    }                                                                         \
  };                                                                          \
  inline const Handle##Data& data_of(const Handle& handle) noexcept {         \
    return Handle##Access::data(handle);                                      \
  }

#define SAMESIDE_DEFINE_OWNERSHIP(Handle)                                                 \
  Handle::Handle(Handle&& other) noexcept : data_(std::exchange(other.data_, nullptr)) {} \
  Handle& Handle::operator=(Handle&& other) noexcept {                                    \
    Handle taken(std::move(other));                                                       \
    std::swap(data_, taken.data_);                                                        \
    return *this;                                                                         \
  }                                                                                       \
  Handle::~Handle() { detail::destroy(data_); }                                           \
  std::size_t Handle::memory_bytes() const noexcept { return detail::data_of(*this).heap_bytes; }

SAMESIDE_DECLARE_ACCESS(Polygon)
SAMESIDE_DECLARE_ACCESS(PolygonSet)
SAMESIDE_DECLARE_ACCESS(NavMesh)
SAMESIDE_DECLARE_ACCESS(TriangleMesh)

/// The same for a shape that is not saved, whose data is a struct of build/ at the start of its
/// allocation.
#define SAMESIDE_DECLARE_PLAIN_ACCESS(Handle, Built)                                  \
  struct Handle##Data : Built {};                                                     \
  struct Handle##Access {                                                             \
    static const Handle##Data& data(const Handle& handle) noexcept {                  \
      return or_empty(handle.data_);                                                  \
    }                                                                                 \
    static Result<Handle> own(Built* built) noexcept {                                \
      if (built == nullptr) return api::out_of_memory;                                \
      Handle handle;                                                                  \
      const Handle##Data data{*built};                                                \
      handle.data_ = std::construct_at(reinterpret_cast<Handle##Data*>(built), data); \
      return handle;                                                                  \
    }                                                                                 \
  };                                                                                  \
  inline const Handle##Data& data_of(const Handle& handle) noexcept {                 \
    return Handle##Access::data(handle);                                              \
  }

SAMESIDE_DECLARE_PLAIN_ACCESS(PointSet, build::PointCloud)
SAMESIDE_DECLARE_PLAIN_ACCESS(BoxSet, build::IndexedBoxes)

}  // namespace sameside::detail

/// Expands a macro of T, the shape's type and its parameter, for both types and both flat shapes.
#define SAMESIDE_FOR_EACH_TYPE_AND_SHAPE(DEFINE) \
  DEFINE(float, Polygon, polygon)                \
  DEFINE(double, Polygon, polygon) DEFINE(float, PolygonSet, set) DEFINE(double, PolygonSet, set)
