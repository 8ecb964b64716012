// A TriangleMesh as queries read it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/inline.hpp"
#include "base/vec.hpp"
#include "layout/edge_tree.hpp"
#include "layout/space_tree.hpp"
#include "layout/voxel_grid.hpp"

namespace sameside {

/// In a block, four words of `BlockHeader::ring_offsets`.
struct MeshTriangle {
  static constexpr std::size_t words = 4;

  std::uint32_t corners[3];
  /// Its place among the triangles that the faces were cut into.
  std::uint32_t number;
};

/// The byte of a voxel that no triangle touches is the region code of its points. That of any other
/// says where the nearest such voxel is, along an axis, and what its code is.
struct VoxelExit {
  static constexpr std::uint8_t first_byte = 2;
  /// No untouched voxel is near, so the way leads up the z axis to infinity.
  static constexpr std::uint8_t far_byte = 255;
  static constexpr int max_steps = 20;

  std::uint8_t code;
  std::uint32_t axis;
  /// In voxels, and negative for the way down the axis.
  int steps;

  [[nodiscard]] SAMESIDE_INLINE std::uint8_t byte() const {
    const int way = (steps < 0 ? -2 * steps - 1 : 2 * steps - 2) * 3 + static_cast<int>(axis);
    return static_cast<std::uint8_t>(first_byte + 2 * way + code);
  }
  SAMESIDE_INLINE static VoxelExit of(std::uint8_t byte) {
    if (byte == far_byte) return {0, 2, 0};
    const int way = (byte - first_byte) / 2, steps = way / 6 + 1;
    return {static_cast<std::uint8_t>(byte % 2), static_cast<std::uint32_t>(way % 3),
            steps * (1 - 2 * (way / 3 % 2))};
  }
};

/// An edge that an odd number of triangles have.
struct OpenEdgeRecord {
  /// The slot of the lowest of those, or `no_edge` if the mesh is closed.
  std::uint32_t slot;
  /// The edge runs from this corner to the next.
  std::uint32_t corner;
};

struct SolidView {
  /// x, y and z of each in turn. No two are equal.
  const double* vertices;
  /// By slot.
  const std::uint32_t* triangles;
  /// The number of each face's first triangle. Null if each face is one triangle.
  const std::uint32_t* first_triangles;
  std::size_t face_count;
  FaceTree tree;
  VoxelGrid grid;
  /// Null for a mesh that is open, or has no tree. Four bytes can be read from any voxel on.
  const std::uint8_t* voxels;

  [[nodiscard]] SAMESIDE_INLINE const std::uint32_t* corners_at(std::uint32_t slot) const {
    return triangles + slot * MeshTriangle::words;
  }
  [[nodiscard]] SAMESIDE_INLINE const double* address_of(std::uint32_t vertex) const {
    return vertices + std::size_t{3} * vertex;
  }
  [[nodiscard]] SAMESIDE_INLINE V3 vertex(std::uint32_t number) const {
    const double* at = address_of(number);
    return {at[0], at[1], at[2]};
  }
  [[nodiscard]] SAMESIDE_INLINE Triangle triangle_at(std::uint32_t slot) const {
    const std::uint32_t* corners = corners_at(slot);
    return {vertex(corners[0]), vertex(corners[1]), vertex(corners[2])};
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t number_at(std::uint32_t slot) const {
    return corners_at(slot)[3];
  }
  /// -1 for `no_edge`.
  [[nodiscard]] SAMESIDE_INLINE std::int32_t face_at(std::uint32_t slot) const {
    if (slot == no_edge) return -1;
    const std::uint32_t number = number_at(slot);
    return static_cast<std::int32_t>(
        first_triangles == nullptr ? number : piece_of(number, first_triangles, face_count));
  }
};

}  // namespace sameside
