// The public handles of built shapes, and what they own.
#pragma once

#include <memory>
#include <utility>

#include "api/checks.hpp"
#include "base/assert.hpp"
#include "build/mesh.hpp"
#include "build/polygon.hpp"
#include "build/polygon_set.hpp"
#include "build/validate.hpp"
#include "runtime/float_mode.hpp"
#include "sameside/navmesh.hpp"
#include "sameside/polygon.hpp"
#include "sameside/polygon_set.hpp"

namespace sameside::detail {

struct PolygonData : build::BuiltPolygon {};
struct PolygonSetData : build::BuiltSet {};
struct NavMeshData : build::BuiltMesh {};

/// An empty handle owns no data, and reads as data that is default-made.
template <class Data>
const Data& or_empty(const Data* data) noexcept {
  static const Data empty;
  return data == nullptr ? empty : *data;
}

/// Gives an empty handle its data, and fills that from checked input.
template <class Data, class... Input>
Result<void> create(Data*& data, const Allocator& allocator, const Input&... input) noexcept {
  const Heap heap(allocator);
  data = heap.allocate<Data>(1);
  if (data == nullptr) return api::out_of_memory;
  std::construct_at(data)->heap = heap;
  const runtime::StandardFloatMode mode;
  if (!data->fill(input...)) return api::out_of_memory;
  SAMESIDE_ASSERT(build::first_fault(*data) == nullptr);
  return {};
}

template <class Data>
void destroy(Data* data) noexcept {
  if (data == nullptr) return;
  const Heap heap = data->heap;
  std::destroy_at(data);
  heap.deallocate(data, 1);
}

#define SAMESIDE_DECLARE_ACCESS(Handle)                                                       \
  struct Handle##Access {                                                                     \
    static const Handle##Data& data(const Handle& handle) noexcept {                          \
      return or_empty(handle.data_);                                                          \
    }                                                                                         \
    template <class... Input>                                                                 \
    static Result<Handle> build(const Allocator& allocator, const Input&... input) noexcept { \
      Handle handle;                                                                          \
      SAMESIDE_TRY(create(handle.data_, allocator, input...));                                \
      return handle;                                                                          \
    }                                                                                         \
  };                                                                                          \
  inline const Handle##Data& data_of(const Handle& handle) noexcept {                         \
    return Handle##Access::data(handle);                                                      \
  }

#define SAMESIDE_DEFINE_OWNERSHIP(Handle)                                                 \
  Handle::Handle(Handle&& other) noexcept : data_(std::exchange(other.data_, nullptr)) {} \
  Handle& Handle::operator=(Handle&& other) noexcept {                                    \
    Handle taken(std::move(other));                                                       \
    std::swap(data_, taken.data_);                                                        \
    return *this;                                                                         \
  }                                                                                       \
  Handle::~Handle() { detail::destroy(data_); }                                           \
  std::size_t Handle::memory_bytes() const noexcept {                                     \
    return data_ == nullptr ? 0 : sizeof(*data_) + data_->heap_bytes();                   \
  }

SAMESIDE_DECLARE_ACCESS(Polygon)
SAMESIDE_DECLARE_ACCESS(PolygonSet)
SAMESIDE_DECLARE_ACCESS(NavMesh)

}  // namespace sameside::detail

/// Expands a macro of T, the shape's type and its parameter, for both types and both flat shapes.
#define SAMESIDE_FOR_EACH_TYPE_AND_SHAPE(DEFINE) \
  DEFINE(float, Polygon, polygon)                \
  DEFINE(double, Polygon, polygon) DEFINE(float, PolygonSet, set) DEFINE(double, PolygonSet, set)
