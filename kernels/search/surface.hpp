// The kernels of a polygon or a set on `lonlat` or `sphere`. Distances are in metres.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/block.hpp"
#include "base/function_ref.hpp"
#include "base/kernel.hpp"
#include "layout/surface_view.hpp"
#include "sameside/locate.hpp"
#include "search/crossings.hpp"

namespace sameside {

/// A point's code has the bits of its region codes in all the polygons.
template <class T>
struct LocateOnSurface {
  const SurfaceView& shape;
  /// Whether a point that is not on the globe gets `region_code::non_finite`.
  bool flags_strays;
  PointBlock<T> points;
  std::uint8_t* codes;
};
SAMESIDE_DECLARE_KERNEL(locate_on_surface, LocateOnSurface)

template <class T>
struct FindOnSurface {
  const SurfaceView& shape;
  BoundaryRule rule;
  /// Unless it is 0, it takes the place of the rule.
  double margin;
  PointBlock<T> points;
  OutputArray<std::int32_t> lowest;
};
SAMESIDE_DECLARE_KERNEL(find_on_surface, FindOnSurface)

template <class T>
struct MatchOnSurface {
  const SurfaceView& shape;
  BoundaryRule rule;
  double margin;
  PointBlock<T> points;
  /// Takes a point's number in the block, and a polygon. It gets them in order.
  FunctionRef<std::size_t, std::uint32_t> take;
};
SAMESIDE_DECLARE_KERNEL(match_on_surface, MatchOnSurface)
/// The same for a margin that is not 0.
SAMESIDE_DECLARE_KERNEL(match_within_metres, MatchOnSurface)

template <class T>
struct ClosestOnSurface {
  const SurfaceView& shape;
  PointBlock<T> points;
  Output<T, 2> closest;
  Output<T> distance;
  OutputArray<std::int32_t> edge, polygon;
};
SAMESIDE_DECLARE_KERNEL(closest_on_surface, ClosestOnSurface)

template <class T>
struct DistanceOnSurface {
  const SurfaceView& shape;
  PointBlock<T> points;
  Output<T> distance;
};
SAMESIDE_DECLARE_KERNEL(distance_on_surface, DistanceOnSurface)

template <class T>
struct WithinOnSurface {
  const SurfaceView& shape;
  PointBlock<T> points;
  const T* margins;
  OutputArray<std::uint8_t> is_within;
};
SAMESIDE_DECLARE_KERNEL(within_on_surface, WithinOnSurface)

template <class T>
struct NearestOnSurface {
  const SurfaceView& shape;
  PointBlock<T> points;
  const T* max_distances;
  OutputArray<std::int32_t> polygon;
  Output<T> distance;
  Output<T, 2> closest;
};
SAMESIDE_DECLARE_KERNEL(nearest_on_surface, NearestOnSurface)

template <class T>
struct CrossingsOnSurface {
  const SurfaceView& shape;
  PointBlock<T> starts, ends;
  /// The number of the block's first segment.
  std::size_t first;
  CrossingList<T>& list;
};
SAMESIDE_DECLARE_KERNEL(crossings_on_surface, CrossingsOnSurface)

}  // namespace sameside
