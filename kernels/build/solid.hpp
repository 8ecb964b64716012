// The block of a TriangleMesh.
#pragma once

#include <cstddef>
#include <cstdint>

#include "build/mesh.hpp"
#include "build/shape.hpp"

namespace sameside::build {

/// A mesh whose faces are cut into triangles, and whose equal vertices are one.
class WeldedMesh {
 public:
  /// From checked input. False when memory is short.
  template <class T>
  [[nodiscard]] bool weld(const Heap& heap, const Faces<T>& faces) noexcept;
  /// Of its options, only the counts are set.
  [[nodiscard]] Geometry geometry() const noexcept;

 private:
  HeapArray<double> vertices_;
  HeapArray<std::uint32_t> triangles_, first_triangles_;
  std::size_t vertex_count_ = 0, face_count_ = 0;
};

/// As `build_block`. The triangles may come in any order.
[[nodiscard]] bool build_solid_block(const Geometry& welded, const Heap& heap, Workers workers,
                                     HeapArray<std::byte>& memory) noexcept;

}  // namespace sameside::build
