// The kernels that test a footprint at each of many poses.
#pragma once

#include <cstdint>

#include "base/block.hpp"
#include "base/kernel.hpp"
#include "layout/flat_shape.hpp"
#include "layout/footprint.hpp"

namespace sameside {

template <class Shape, class T, class Answer>
struct AtPoses {
  const Shape& shape;
  const Footprint& footprint;
  PointBlock<T> positions;
  const T* headings;
  OutputArray<Answer> out;
};

template <class T>
using OverlapsShape = AtPoses<FlatShape, T, std::uint8_t>;
SAMESIDE_DECLARE_KERNEL(overlaps_shape, OverlapsShape)

// The shape of these two is the points of a `PointCloud`.

template <class T>
using OverlapsCloud = AtPoses<EdgesView, T, std::uint8_t>;
SAMESIDE_DECLARE_KERNEL(overlaps_cloud, OverlapsCloud)

template <class T>
using CountInCloud = AtPoses<EdgesView, T, std::int32_t>;
SAMESIDE_DECLARE_KERNEL(count_in_cloud, CountInCloud)

}  // namespace sameside
