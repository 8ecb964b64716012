// What the built shapes hold, behind their public handles.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

#include "core/kernel_table.hpp"
#include "core/mesh_view.hpp"
#include "index/cell_builder.hpp"
#include "index/closed_rings.hpp"
#include "index/set_builder.hpp"
#include "sameside/navmesh.hpp"
#include "sameside/polygon.hpp"
#include "sameside/polygon_set.hpp"

namespace sameside::detail {

/// A kernel that gives region codes, and its shape.
template <class T>
struct Region {
  KernelName<T> kernel;
  const void* shape;

  void locate(const Kernels<T>& kernels, Block<T>& block) const {
    block.shape = shape;
    (kernels.*kernel)(block);
  }
};

struct PolygonData {
  Heap heap;
  index::ClosedRings rings;
  /// Empty when `index_kind` is `none`.
  index::CellStorage cells;
  IndexKind index_kind = IndexKind::none;
  /// As given, before rings were closed and empty ones dropped.
  std::size_t vertex_count = 0;
  std::size_t ring_count = 0;

  template <class T>
  [[nodiscard]] Region<T> region() const {
    if (index_kind == IndexKind::none) return {&Kernels<T>::locate_in_rings, &rings.view};
    return {&Kernels<T>::locate_in_cells, &cells.view};
  }
};

struct PolygonSetData {
  Heap heap;
  index::ClosedRings rings;
  HeapArray<std::uint32_t> first_rings;
  index::SetStorage cells;
  SetView view{};
  IndexKind index_kind = IndexKind::none;
  std::size_t vertex_count = 0;

  /// From checked input, in the standard floating-point mode. False when memory is short.
  /// `boldness` is how many edges of one polygon a cell is expected to have, since they share a
  /// run.
  [[nodiscard]] bool fill(const RingsView& given, const Offsets& polygon_offsets,
                          const BuildOptions& options, double boldness = 1) noexcept;
  [[nodiscard]] std::size_t heap_bytes() const noexcept {
    return rings.bytes() + first_rings.bytes() + cells.bytes();
  }

  template <class T>
  [[nodiscard]] Region<T> region() const {
    return {&Kernels<T>::locate_in_set, &view};
  }
};

struct NavMeshData {
  Heap heap;
  PolygonSetData ground;
  HeapArray<Facet> facets;
  HeapArray<float> run_lows, run_highs;
  std::size_t face_count = 0;
  UpAxis up = UpAxis::y;
};

/// An empty handle owns no data, and reads as data that is default-made.
template <class Data>
const Data& or_empty(const Data* data) noexcept {
  static const Data empty;
  return data == nullptr ? empty : *data;
}

/// Null when memory is short.
template <class Data>
Data* create(const Heap& heap) noexcept {
  Data* data = heap.allocate<Data>(1);
  if (data != nullptr) std::construct_at(data)->heap = heap;
  return data;
}

template <class Data>
void destroy(Data* data) noexcept {
  if (data == nullptr) return;
  const Heap heap = data->heap;
  std::destroy_at(data);
  heap.deallocate(data, 1);
}

#define SAMESIDE_DECLARE_ACCESS(Handle)                                                  \
  struct Handle##Access {                                                                \
    static const Handle##Data& data(const Handle& handle) noexcept {                     \
      return or_empty(handle.data_);                                                     \
    }                                                                                    \
    /** Gives an empty handle data to fill; null when memory is short. */                \
    static Handle##Data* allocate(Handle& handle, const Allocator& allocator) noexcept { \
      return handle.data_ = create<Handle##Data>(Heap(allocator));                       \
    }                                                                                    \
  };                                                                                     \
  inline const Handle##Data& data_of(const Handle& handle) noexcept {                    \
    return Handle##Access::data(handle);                                                 \
  }

#define SAMESIDE_DEFINE_OWNERSHIP(Handle)                                                 \
  Handle::Handle(Handle&& other) noexcept : data_(std::exchange(other.data_, nullptr)) {} \
  Handle& Handle::operator=(Handle&& other) noexcept {                                    \
    Handle taken(std::move(other));                                                       \
    std::swap(data_, taken.data_);                                                        \
    return *this;                                                                         \
  }                                                                                       \
  Handle::~Handle() { detail::destroy(data_); }

SAMESIDE_DECLARE_ACCESS(Polygon)
SAMESIDE_DECLARE_ACCESS(PolygonSet)
SAMESIDE_DECLARE_ACCESS(NavMesh)

}  // namespace sameside::detail
