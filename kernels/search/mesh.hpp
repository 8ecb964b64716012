// The kernels of a navigation mesh. Their inputs and outputs have z up.
#pragma once

#include <cstdint>

#include "base/block.hpp"
#include "base/kernel.hpp"
#include "layout/mesh_view.hpp"

namespace sameside {

template <class T>
struct LocateOnMesh {
  const MeshView& mesh;
  PointBlock3<T> agents;
  /// Null, or one byte a face.
  const std::uint8_t* face_filter;
  double max_below, max_above;
  OutputArray<std::int32_t> face;
  Output<T> height;
};
SAMESIDE_DECLARE_KERNEL(locate_on_mesh, LocateOnMesh)

template <class T>
struct NearestOnMesh {
  const MeshView& mesh;
  PointBlock3<T> agents;
  const T* radii;
  /// Null, or one byte a face.
  const std::uint8_t* face_filter;
  OutputArray<std::uint8_t> is_over_face;
  OutputArray<std::int32_t> face;
  Output<T, 3> point;
  Output<T> distance;
};
SAMESIDE_DECLARE_KERNEL(nearest_on_mesh, NearestOnMesh)

/// The numbers of `WalkOptions`.
struct WalkLimits {
  double max_below, max_above, max_gap;
};

template <class T>
struct MoveOnMesh {
  const MeshView& mesh;
  /// Null, or one byte a face.
  const std::uint8_t* face_filter;
  const WalkLimits& limits;
  PointBlock3<T> starts, ends;
  InputIndices start_faces;
  Output<T, 3> point;
  OutputArray<std::int32_t> face;
  OutputArray<std::uint8_t> is_blocked;
};
SAMESIDE_DECLARE_KERNEL(move_on_mesh, MoveOnMesh)

template <class T>
struct SightOnMesh {
  const MeshView& mesh;
  /// Null, or one byte a face.
  const std::uint8_t* face_filter;
  const WalkLimits& limits;
  PointBlock3<T> starts, ends;
  OutputArray<std::uint8_t> is_clear;
};
SAMESIDE_DECLARE_KERNEL(sight_on_mesh, SightOnMesh)

}  // namespace sameside
