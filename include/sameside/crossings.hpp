// Where segments enter and leave a Polygon, or each polygon of a PolygonSet. This allocates
// nothing.
#pragma once

#include <cstddef>
#include <cstdint>

#include "sameside/export.hpp"
#include "sameside/points.hpp"
#include "sameside/polygon.hpp"
#include "sameside/polygon_set.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

/// Element k of each is crossing k. They have one size, but any may be left out.
template <Coordinate T>
struct CrossingOutputs {
  Elements<std::uint32_t> segment{};
  /// 0 for a Polygon.
  Elements<std::int32_t> polygon{};
  /// From 0 at the segment's start to 1 at its end, and within 2^-39 of the truth.
  MutableValues<T> t{};
  /// 1 for an entry, and 0 for an exit.
  Elements<std::uint8_t> enters{};
};

/// Writes every entry and exit along each segment, and returns how many there are. Short outputs
/// get the first that fit. They are in order of segment and then of exact t; at one t exits come
/// first, and then lower polygons. They follow `BoundaryRule::half_open`, so they lead from the
/// polygons that hold `start` under that rule to those that hold `end`. A NaN or infinite segment
/// has none. At most 2^32 segments.
SAMESIDE_API Result<std::size_t> crossings(const Points2<float>& start, const Points2<float>& end,
                                           const Polygon& polygon,
                                           const CrossingOutputs<float>& out,
                                           const Options& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> crossings(const Points2<double>& start, const Points2<double>& end,
                                           const Polygon& polygon,
                                           const CrossingOutputs<double>& out,
                                           const Options& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> crossings(const Points2<float>& start, const Points2<float>& end,
                                           const PolygonSet& set, const CrossingOutputs<float>& out,
                                           const Options& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> crossings(const Points2<double>& start, const Points2<double>& end,
                                           const PolygonSet& set,
                                           const CrossingOutputs<double>& out,
                                           const Options& options = {}) noexcept;

}  // namespace sameside
