// The kernels that measure from points to the edges of a shape.
#pragma once

#include <cstdint>

#include "base/block.hpp"
#include "base/kernel.hpp"
#include "layout/flat_shape.hpp"

namespace sameside {

template <class T>
struct ClosestPoint {
  const FlatShape& shape;
  PointBlock<T> points;
  Output<T, 2> closest;
  Output<T> distance;
  OutputArray<std::int32_t> edge, polygon;
};
SAMESIDE_DECLARE_KERNEL(closest_point, ClosestPoint)

template <class T>
struct NearestPolygon {
  const SetView& set;
  PointBlock<T> points;
  const T* max_distances;
  OutputArray<std::int32_t> polygon;
  Output<T> distance;
  Output<T, 2> closest;
};
SAMESIDE_DECLARE_KERNEL(nearest_polygon, NearestPolygon)

template <class T>
struct SignedDistance {
  const FlatShape& shape;
  PointBlock<T> points;
  Output<T> distance;
};
SAMESIDE_DECLARE_KERNEL(signed_distance, SignedDistance)

template <class T>
struct WithinDistance {
  const FlatShape& shape;
  PointBlock<T> points;
  const T* margins;
  OutputArray<std::uint8_t> is_within;
};
SAMESIDE_DECLARE_KERNEL(within_distance, WithinDistance)

template <class T>
struct ClampInside {
  const FlatShape& shape;
  PointBlock<T> points;
  Output<T, 2> clamped;
};
SAMESIDE_DECLARE_KERNEL(clamp_inside, ClampInside)

}  // namespace sameside
