// The kernel that finds which oriented boxes hold each point.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/block.hpp"
#include "base/function_ref.hpp"
#include "base/kernel.hpp"
#include "layout/box_set_view.hpp"
#include "sameside/locate.hpp"

namespace sameside {

template <class T>
struct FindInBoxes {
  const BoxSetView& set;
  BoundaryRule rule;
  PointBlock3<T> points;
  /// The lowest box that holds each point, or -1.
  OutputArray<std::int32_t> lowest;
};
SAMESIDE_DECLARE_KERNEL(find_in_boxes, FindInBoxes)

template <class T>
struct MatchBoxes {
  const BoxSetView& set;
  BoundaryRule rule;
  PointBlock3<T> points;
  /// Takes a point's number in the block, and a box. It gets them in order.
  FunctionRef<std::size_t, std::uint32_t> take;
};
SAMESIDE_DECLARE_KERNEL(match_boxes, MatchBoxes)

}  // namespace sameside
