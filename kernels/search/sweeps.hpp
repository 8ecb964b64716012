// The kernels that move discs among the edges of a shape.
#pragma once

#include <cstdint>

#include "base/block.hpp"
#include "base/kernel.hpp"
#include "layout/flat_shape.hpp"

namespace sameside {

template <class T>
struct Sweep {
  const FlatShape& shape;
  PointBlock<T> starts, ends;
  const T* radii;
  OutputArray<std::uint8_t> hit;
  Output<T> t;
  Output<T, 2> point, normal;
  OutputArray<std::int32_t> edge, polygon;
};
SAMESIDE_DECLARE_KERNEL(sweep, Sweep)

template <class T>
struct Slide {
  const FlatShape& shape;
  PointBlock<T> starts, ends;
  const T* radii;
  Output<T, 2> reached;
};
SAMESIDE_DECLARE_KERNEL(slide, Slide)

}  // namespace sameside
