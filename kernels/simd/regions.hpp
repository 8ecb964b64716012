// The kernels that locate points in a region that has no index. Each writes a region code a point.
#pragma once

#include <cstdint>

#include "base/block.hpp"
#include "base/kernel.hpp"
#include "base/rings_view.hpp"

namespace sameside {

template <class Shape, class T>
struct Locate {
  const Shape& shape;
  PointBlock<T> points;
  std::uint8_t* codes;
};

template <class T>
using LocateInRings = Locate<RingsView, T>;
SAMESIDE_DECLARE_KERNEL(locate_in_rings, LocateInRings)

template <class T>
using LocateInConvex = Locate<ConvexRing, T>;
SAMESIDE_DECLARE_KERNEL(locate_in_convex, LocateInConvex)

template <class T>
using LocateInDisc = Locate<Circle, T>;
SAMESIDE_DECLARE_KERNEL(locate_in_disc, LocateInDisc)

/// Replaces the codes of the points that are not finite by `region_code::non_finite`.
template <class T>
struct FlagNonFinite {
  PointBlock<T> points;
  std::uint8_t* codes;
};
SAMESIDE_DECLARE_KERNEL(flag_non_finite, FlagNonFinite)

}  // namespace sameside
