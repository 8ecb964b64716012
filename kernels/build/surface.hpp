// Builds and opens the block of a polygon or a set on `lonlat` or `sphere`.
#pragma once

#include <cstddef>

#include "build/shape.hpp"

namespace sameside::build {

/// A vertex that a surface cannot have, by its number among those that were given.
struct VertexFault {
  /// Null if there is none.
  const char* message;
  std::size_t vertex;
};
VertexFault first_bad_vertex(const RingsView& rings, Surface surface) noexcept;

/// As `build_block`, for geometry that has no bad vertex.
[[nodiscard]] bool build_surface_block(const Geometry& geometry, const Heap& heap, Workers workers,
                                       HeapArray<std::byte>& memory) noexcept;

/// Leaves `chart` null.
SurfaceView surface_view(const Geometry& geometry, const IndexHeader& index,
                         const std::byte* block) noexcept;

}  // namespace sameside::build
