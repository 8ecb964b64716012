// A built polygon, set or mesh: one block of bytes, and the views that queries read it through.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/heap_array.hpp"
#include "base/workers.hpp"
#include "layout/flat_shape.hpp"
#include "layout/shape_block.hpp"
#include "sameside/polygon.hpp"
#include "sameside/saved.hpp"

namespace sameside::build {

/// What a block holds apart from its index and its tree. `BlockHeader` describes each array.
struct Geometry {
  BlockOptions options{};
  std::span<const double> x, y;
  std::span<const std::uint32_t> ring_offsets, first_rings;
  std::span<const Facet> facets;
  std::span<const std::byte> metadata;
  Box box = empty_box;
  bool fits_float = true;

  [[nodiscard]] bool is_solid() const noexcept {
    return options.kind == static_cast<std::uint8_t>(ShapeKind::triangle_mesh);
  }
  [[nodiscard]] Surface surface() const noexcept { return static_cast<Surface>(options.surface); }
  /// With no tree and no index. These two are for any other shape.
  [[nodiscard]] SetView set() const noexcept;
  [[nodiscard]] RingsView rings() const noexcept;
};

template <class T>
const T* or_null(std::span<const T> array) {
  return array.empty() ? nullptr : array.data();
}

/// Leaves `box` and `fits_float` unset.
Geometry geometry_of(const BlockHeader& header, const std::byte* block) noexcept;
FaceTree face_tree_of(const IndexHeader& index, const std::byte* block, std::size_t count) noexcept;
SolidView solid_view(const Geometry& geometry, const IndexHeader& index,
                     const std::byte* block) noexcept;

/// A default-made one is empty. Its views point at one another, so it cannot be copied.
struct Shape {
  Shape() = default;
  Shape(const Shape&) = delete;
  Shape& operator=(const Shape&) = delete;

  /// The allocation that starts with this struct. The block follows, unless it is borrowed.
  Heap heap;
  std::size_t heap_bytes = 0;

  std::span<const std::byte> block;
  Geometry geometry;
  IndexKind index_kind = IndexKind::none;
  RingsView rings = geometry.rings();
  CellIndex cells{};
  /// A polygon is a set of one here, and a mesh is the set of its facets.
  SetView set{};
  MeshView mesh{&set, nullptr, nullptr};
  /// A TriangleMesh has only these two.
  SolidView solid{};
  OpenEdgeRecord open_edge{no_edge, 0};
  /// On a surface, `set` has no index and no tree, and `cells` are the chart's.
  SurfaceView surface{};
  SetView chart{};

  [[nodiscard]] bool is_planar() const noexcept { return geometry.surface() == Surface::plane; }
  [[nodiscard]] const SurfaceView* surface_or_null() const noexcept {
    return is_planar() ? nullptr : &surface;
  }

  /// Sets the views, for a sound block that has this release's index.
  void open(std::span<const std::byte> bytes) noexcept;
};

/// Where a block starts in the allocation of its `Shape`.
inline constexpr std::size_t block_start =
    (sizeof(Shape) + Heap::alignment - 1) / Heap::alignment * Heap::alignment;

/// Builds the block of some checked geometry that is no solid, in the standard floating-point mode,
/// and leaves room before it for a `Shape`. False when memory is short.
[[nodiscard]] bool build_block(const Geometry& geometry, const Heap& heap, Workers workers,
                               HeapArray<std::byte>& memory) noexcept;
using BlockBuilder = decltype(&build_block);

}  // namespace sameside::build
