// The kernels that measure points and rings. The rings' vertices are of type T.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/block.hpp"
#include "base/kernel.hpp"
#include "base/ring_class.hpp"
#include "base/rings_view.hpp"

namespace sameside {

/// Widens the box with the corners `low` and `high` until it holds the finite points.
template <class T, std::size_t Axes>
struct BoundPoints {
  const T* axes[Axes];
  std::size_t size;
  T (&low)[Axes];
  T (&high)[Axes];
};
template <class T>
using BoundPoints2 = BoundPoints<T, 2>;
SAMESIDE_DECLARE_KERNEL(bound_points_2d, BoundPoints2)
template <class T>
using BoundPoints3 = BoundPoints<T, 3>;
SAMESIDE_DECLARE_KERNEL(bound_points_3d, BoundPoints3)

template <class T>
struct BoundRings {
  RingBlock block;
  Output<T, 2> low, high;
};
SAMESIDE_DECLARE_KERNEL(bound_rings, BoundRings)

template <class T>
struct MeasureRings {
  RingBlock block;
  Output<T> area;
};
SAMESIDE_DECLARE_KERNEL(measure_rings, MeasureRings)

template <class T>
struct ClassifyRings {
  RingBlock block;
  OutputArray<std::uint8_t> convex;
  OutputArray<Winding> winding;
  OutputArray<RingForm> form;
};
SAMESIDE_DECLARE_KERNEL(classify_rings, ClassifyRings)

}  // namespace sameside
