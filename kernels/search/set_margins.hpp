// The kernel that finds which polygons of a set are within a margin of each point.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/block.hpp"
#include "base/function_ref.hpp"
#include "base/kernel.hpp"
#include "layout/set_view.hpp"

namespace sameside {

template <class T>
struct MatchWithin {
  const SetView& set;
  /// Neither 0 nor NaN.
  double margin;
  PointBlock<T> points;
  /// Takes a point's number in the block, and a polygon. It gets them in order.
  FunctionRef<std::size_t, std::uint32_t> take;
};
SAMESIDE_DECLARE_KERNEL(match_within, MatchWithin)

template <class T>
struct FindWithin {
  const SetView& set;
  double margin;
  PointBlock<T> points;
  OutputArray<std::int32_t> lowest;
};
SAMESIDE_DECLARE_KERNEL(find_within, FindWithin)

}  // namespace sameside
