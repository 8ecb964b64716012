// Cropping a point cloud in one pass: move it, keep a band of heights, and test the rest against
// zones on the ground. A point that is not finite, before or after the move, matches no query,
// inverted or not. These calls allocate nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <variant>

#include "sameside/export.hpp"
#include "sameside/locate.hpp"
#include "sameside/points.hpp"
#include "sameside/polygon.hpp"
#include "sameside/result.hpp"
#include "sameside/rings.hpp"
#include "sameside/threads.hpp"
#include "sameside/transform.hpp"
#include "sameside/up_axis.hpp"

namespace sameside {

/// A circular zone. Under `half_open` it owns its edge left of the centre.
struct Disc {
  double x = 0;
  double y = 0;
  double radius = 0;
};

/// A region of the ground plane. It refers to a Polygon or to vertices, which must outlive it.
struct Zone {
  Zone(const Rings& rings) noexcept : shape(rings) {}
  Zone(const Polygon& polygon) noexcept : shape(&polygon) {}
  Zone(const Polygon&&) = delete;
  Zone(const Disc& disc) noexcept : shape(disc) {}

  std::variant<Rings, const Polygon*, Disc> shape;
};

template <Coordinate T>
struct CloudFilter {
  /// One map, from the sensor to the zones' frame: `affine(...)` or `*rigid(...)`. What is tested
  /// is exactly what `transform` would write.
  std::optional<Affines3<T>> map{};
  /// The heights to keep, after the map, both ends included. NaN is an error.
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
  UpAxis up = UpAxis::z;
};

/// The most zones that one call takes.
inline constexpr std::size_t max_zones = 32;

/// As in locate.hpp. A point is contained when it is in both the band and the zone.
SAMESIDE_API Result<void> contains(const Points3<float>& cloud, const Zone& zone,
                                   const CloudFilter<float>& filter, std::span<std::uint8_t> out,
                                   const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<void> contains(const Points3<double>& cloud, const Zone& zone,
                                   const CloudFilter<double>& filter, std::span<std::uint8_t> out,
                                   const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<void> contains(const Points3<float>& cloud, const Zone& zone,
                                   const CloudFilter<float>& filter, Bits out,
                                   const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<void> contains(const Points3<double>& cloud, const Zone& zone,
                                   const CloudFilter<double>& filter, Bits out,
                                   const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> count(const Points3<float>& cloud, const Zone& zone,
                                       const CloudFilter<float>& filter,
                                       const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> count(const Points3<double>& cloud, const Zone& zone,
                                       const CloudFilter<double>& filter,
                                       const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> select(const Points3<float>& cloud, const Zone& zone,
                                        const CloudFilter<float>& filter,
                                        std::span<std::uint32_t> out,
                                        const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> select(const Points3<double>& cloud, const Zone& zone,
                                        const CloudFilter<double>& filter,
                                        std::span<std::uint32_t> out,
                                        const MatchOptions& options = {}) noexcept;

/// The count for each zone, still in one pass. `out` has one element a zone.
SAMESIDE_API Result<void> count(const Points3<float>& cloud, std::span<const Zone> zones,
                                const CloudFilter<float>& filter, std::span<std::uint64_t> out,
                                const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<void> count(const Points3<double>& cloud, std::span<const Zone> zones,
                                const CloudFilter<double>& filter, std::span<std::uint64_t> out,
                                const MatchOptions& options = {}) noexcept;

}  // namespace sameside
