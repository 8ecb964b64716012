// Point-in-polygon for batches of points, against a built Polygon or bare Rings.
//
// Every answer is exact for the given float or double values. A point with a NaN or infinite
// coordinate is outside, and matches no query, inverted or not. These calls allocate nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "sameside/export.hpp"
#include "sameside/location.hpp"
#include "sameside/points.hpp"
#include "sameside/polygon.hpp"
#include "sameside/result.hpp"
#include "sameside/rings.hpp"
#include "sameside/threads.hpp"

namespace sameside {

/// Whether a point on an edge counts as contained.
enum class BoundaryRule : std::uint8_t {
  closed = 0,  ///< It does.
  open = 1,    ///< It does not.
  /// It does if a vanishing step right, and a far smaller one up, ends inside. So a square owns its
  /// left and bottom edges, and polygons that tile a region give each point of it one owner.
  half_open = 2,
};

/// The options of `contains`, `count` and `select`.
struct MatchOptions {
  BoundaryRule boundary = BoundaryRule::closed;
  /// Match the finite points that are not contained.
  bool invert = false;
  /// For `count` alone: stop early, and return no more than this.
  std::size_t threshold = SIZE_MAX;
  Threads threads{};
};

/// Packed output, as in Arrow: point i is bit `i % 8` of byte `i / 8`, and spare bits become 0.
struct Bits {
  constexpr explicit Bits(std::span<std::uint8_t> storage) noexcept : bytes(storage) {}
  std::span<std::uint8_t> bytes;
};

/// Inside, outside, or on any edge, a buried one included. `out` has one element a point.
SAMESIDE_API Result<void> locate(const Points2<float>& points, const Polygon& polygon,
                                 std::span<Location> out, const Options& options = {}) noexcept;
SAMESIDE_API Result<void> locate(const Points2<double>& points, const Polygon& polygon,
                                 std::span<Location> out, const Options& options = {}) noexcept;
SAMESIDE_API Result<void> locate(const Points2<float>& points, const Rings& rings,
                                 std::span<Location> out, const Options& options = {}) noexcept;
SAMESIDE_API Result<void> locate(const Points2<double>& points, const Rings& rings,
                                 std::span<Location> out, const Options& options = {}) noexcept;

/// 1 for each point that matches, else 0. `out` has one byte a point.
SAMESIDE_API Result<void> contains(const Points2<float>& points, const Polygon& polygon,
                                   std::span<std::uint8_t> out,
                                   const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<void> contains(const Points2<double>& points, const Polygon& polygon,
                                   std::span<std::uint8_t> out,
                                   const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<void> contains(const Points2<float>& points, const Rings& rings,
                                   std::span<std::uint8_t> out,
                                   const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<void> contains(const Points2<double>& points, const Rings& rings,
                                   std::span<std::uint8_t> out,
                                   const MatchOptions& options = {}) noexcept;

/// The same, packed. `out` has `(points.size() + 7) / 8` bytes.
SAMESIDE_API Result<void> contains(const Points2<float>& points, const Polygon& polygon, Bits out,
                                   const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<void> contains(const Points2<double>& points, const Polygon& polygon, Bits out,
                                   const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<void> contains(const Points2<float>& points, const Rings& rings, Bits out,
                                   const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<void> contains(const Points2<double>& points, const Rings& rings, Bits out,
                                   const MatchOptions& options = {}) noexcept;

/// How many points match.
SAMESIDE_API Result<std::size_t> count(const Points2<float>& points, const Polygon& polygon,
                                       const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> count(const Points2<double>& points, const Polygon& polygon,
                                       const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> count(const Points2<float>& points, const Rings& rings,
                                       const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> count(const Points2<double>& points, const Rings& rings,
                                       const MatchOptions& options = {}) noexcept;

/// Writes the indices of the points that match, ascending, and returns how many match. A short
/// `out` gets the first that fit; the rest of a long one is untouched. At most 2^32 points.
SAMESIDE_API Result<std::size_t> select(const Points2<float>& points, const Polygon& polygon,
                                        std::span<std::uint32_t> out,
                                        const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> select(const Points2<double>& points, const Polygon& polygon,
                                        std::span<std::uint32_t> out,
                                        const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> select(const Points2<float>& points, const Rings& rings,
                                        std::span<std::uint32_t> out,
                                        const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> select(const Points2<double>& points, const Rings& rings,
                                        std::span<std::uint32_t> out,
                                        const MatchOptions& options = {}) noexcept;

}  // namespace sameside
