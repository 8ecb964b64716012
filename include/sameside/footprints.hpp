// A footprint, such as a robot's outline, tested at many poses. These calls allocate nothing.
//
// The footprint is one ring in the body's own frame: convex or not, either winding, closed or not,
// and filled by the even-odd rule. Each pose turns it counter-clockwise about the origin by
// `heading` radians, and then moves it by `position`. The placed vertices are rounded to doubles,
// and the answers are exact for those. Touching counts. A NaN or infinite pose gives 0.
#pragma once

#include <cstddef>
#include <cstdint>

#include "sameside/export.hpp"
#include "sameside/point_set.hpp"
#include "sameside/points.hpp"
#include "sameside/polygon.hpp"
#include "sameside/polygon_set.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

inline constexpr std::size_t max_footprint_vertices = 256;

/// 1 if the placed footprint meets the filled shape, else 0. Their edges may cross, or either may
/// be inside the other.
SAMESIDE_API Result<void> overlaps(const Points2<float>& position, const Values<float>& heading,
                                   const Points2<float>& footprint, const Polygon& polygon,
                                   const Elements<std::uint8_t>& out,
                                   const Options& options = {}) noexcept;
SAMESIDE_API Result<void> overlaps(const Points2<double>& position, const Values<double>& heading,
                                   const Points2<double>& footprint, const Polygon& polygon,
                                   const Elements<std::uint8_t>& out,
                                   const Options& options = {}) noexcept;
SAMESIDE_API Result<void> overlaps(const Points2<float>& position, const Values<float>& heading,
                                   const Points2<float>& footprint, const PolygonSet& set,
                                   const Elements<std::uint8_t>& out,
                                   const Options& options = {}) noexcept;
SAMESIDE_API Result<void> overlaps(const Points2<double>& position, const Values<double>& heading,
                                   const Points2<double>& footprint, const PolygonSet& set,
                                   const Elements<std::uint8_t>& out,
                                   const Options& options = {}) noexcept;

/// 1 if the placed footprint holds any point of the cloud, else 0.
SAMESIDE_API Result<void> overlaps(const Points2<float>& position, const Values<float>& heading,
                                   const Points2<float>& footprint, const PointSet& cloud,
                                   const Elements<std::uint8_t>& out,
                                   const Options& options = {}) noexcept;
SAMESIDE_API Result<void> overlaps(const Points2<double>& position, const Values<double>& heading,
                                   const Points2<double>& footprint, const PointSet& cloud,
                                   const Elements<std::uint8_t>& out,
                                   const Options& options = {}) noexcept;

/// How many points of the cloud the placed footprint holds.
SAMESIDE_API Result<void> count(const Points2<float>& position, const Values<float>& heading,
                                const Points2<float>& footprint, const PointSet& cloud,
                                const Elements<std::int32_t>& out,
                                const Options& options = {}) noexcept;
SAMESIDE_API Result<void> count(const Points2<double>& position, const Values<double>& heading,
                                const Points2<double>& footprint, const PointSet& cloud,
                                const Elements<std::int32_t>& out,
                                const Options& options = {}) noexcept;

}  // namespace sameside
