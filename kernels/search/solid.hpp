// The kernels of a TriangleMesh.
#pragma once

#include <cstdint>

#include "base/block.hpp"
#include "base/kernel.hpp"
#include "layout/solid_view.hpp"

namespace sameside {

/// The mesh is closed.
template <class T>
struct LocateInSolid {
  const SolidView& mesh;
  PointBlock3<T> points;
  /// Whether `region_code::filled` must be right for points on the surface too.
  bool is_half_open;
  std::uint8_t* codes;
};
SAMESIDE_DECLARE_KERNEL(locate_in_solid, LocateInSolid)

template <class T>
struct RaycastOnSolid {
  const SolidView& mesh;
  PointBlock3<T> origins, directions;
  const T *t_min, *t_max;
  OutputArray<std::uint8_t> hit;
  Output<T> t;
  Output<T, 3> point;
  OutputArray<std::int32_t> face;
  Output<T, 3> normal;
};
SAMESIDE_DECLARE_KERNEL(raycast_on_solid, RaycastOnSolid)

template <class T>
struct SightPastSolid {
  const SolidView& mesh;
  PointBlock3<T> starts, ends;
  OutputArray<std::uint8_t> is_clear;
};
SAMESIDE_DECLARE_KERNEL(sight_past_solid, SightPastSolid)

template <class T>
struct ClosestOnSolid {
  const SolidView& mesh;
  /// If set, the mesh is closed, and distances are negative inside it.
  bool is_signed;
  PointBlock3<T> points;
  Output<T, 3> closest;
  Output<T> distance;
  OutputArray<std::int32_t> face;
};
SAMESIDE_DECLARE_KERNEL(closest_on_solid, ClosestOnSolid)

/// The mesh is closed.
template <class T>
struct WithinSolid {
  const SolidView& mesh;
  PointBlock3<T> points;
  const T* margins;
  OutputArray<std::uint8_t> is_within;
};
SAMESIDE_DECLARE_KERNEL(within_solid, WithinSolid)

}  // namespace sameside
