// The kernels that cast rays and lines of sight at the edges of a shape.
#pragma once

#include <cstdint>

#include "base/block.hpp"
#include "base/kernel.hpp"
#include "layout/flat_shape.hpp"

namespace sameside {

template <class T>
struct Raycast {
  const FlatShape& shape;
  PointBlock<T> origins, directions;
  const T *t_min, *t_max;
  OutputArray<std::uint8_t> hit;
  Output<T> t;
  Output<T, 2> point;
  OutputArray<std::int32_t> edge, polygon;
};
SAMESIDE_DECLARE_KERNEL(raycast, Raycast)

template <class T>
struct LineOfSight {
  const FlatShape& shape;
  PointBlock<T> from, to;
  OutputArray<std::uint8_t> is_clear;
};
SAMESIDE_DECLARE_KERNEL(line_of_sight, LineOfSight)

}  // namespace sameside
