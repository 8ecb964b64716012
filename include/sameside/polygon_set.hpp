// Many polygons: which of them hold each point. They may overlap, nest or leave gaps.
// Answers are exact, a NaN or infinite point is in none, and queries allocate nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "sameside/export.hpp"
#include "sameside/locate.hpp"
#include "sameside/points.hpp"
#include "sameside/polygon.hpp"
#include "sameside/result.hpp"
#include "sameside/rings.hpp"
#include "sameside/saved.hpp"
#include "sameside/threads.hpp"

namespace sameside {

namespace detail {
struct PolygonSetData;
struct PolygonSetAccess;
}  // namespace detail

/// Immutable, so any number of threads may query it at once. It keeps its own copy of the vertices.
/// Move-only.
class SAMESIDE_API PolygonSet {
 public:
  /// The most vertices, rings and polygons, added together, that a set can have.
  static constexpr std::size_t max_vertices = std::size_t{1} << 30;

  /// `ring_offsets` cut the vertices into rings, and `polygon_offsets` cut the rings into polygons.
  /// Each is like a Polygon, parts and all; one with no rings is empty and keeps its index.
  static Result<PolygonSet> build(const Points2<float>& vertices, Offsets ring_offsets,
                                  Offsets polygon_offsets,
                                  const BuildOptions& options = {}) noexcept;
  static Result<PolygonSet> build(const Points2<double>& vertices, Offsets ring_offsets,
                                  Offsets polygon_offsets,
                                  const BuildOptions& options = {}) noexcept;
  /// From the `bytes()` of a shape of this class, made by this release or an earlier one.
  static Result<PolygonSet> from_bytes(std::span<const std::byte> bytes,
                                       const LoadOptions& options = {}) noexcept;

  /// The empty set. A set that was moved from is empty too.
  PolygonSet() noexcept = default;
  PolygonSet(PolygonSet&& other) noexcept;
  PolygonSet& operator=(PolygonSet&& other) noexcept;
  ~PolygonSet();

  [[nodiscard]] std::size_t polygon_count() const noexcept;
  [[nodiscard]] std::size_t vertex_count() const noexcept;
  [[nodiscard]] FillRule fill_rule() const noexcept;
  [[nodiscard]] Surface surface() const noexcept;
  /// The index that was built: never `automatic`.
  [[nodiscard]] IndexKind index_kind() const noexcept;
  /// The heap memory held, vertices included.
  [[nodiscard]] std::size_t memory_bytes() const noexcept;
  /// The whole shape, ready to be saved. These views last as long as the shape does.
  [[nodiscard]] std::span<const std::byte> bytes() const noexcept;
  [[nodiscard]] std::span<const std::byte> metadata() const noexcept;

 private:
  friend struct detail::PolygonSetAccess;
  detail::PolygonSetData* data_ = nullptr;
};

struct FindOptions {
  /// Under `half_open`, polygons that tile a region give each point of it one owner.
  BoundaryRule boundary = BoundaryRule::closed;
  Threads threads{};
  /// If not 0, a polygon matches each point whose exact signed distance to it is at most this, and
  /// `boundary` plays no part. A negative margin shrinks the polygons. NaN is an error.
  double within = 0;
};

/// Match k is of the point `point[k]` with the polygon `polygon[k]`. The two have one size, unless
/// one is left out.
struct FindOutputs {
  std::span<std::uint32_t> point{};
  std::span<std::int32_t> polygon{};
};

/// The lowest index of a polygon that contains the point, or -1. `out` has one element a point.
SAMESIDE_API Result<void> find(const Points2<float>& points, const PolygonSet& set,
                               std::span<std::int32_t> out,
                               const FindOptions& options = {}) noexcept;
SAMESIDE_API Result<void> find(const Points2<double>& points, const PolygonSet& set,
                               std::span<std::int32_t> out,
                               const FindOptions& options = {}) noexcept;

/// The same into a member of an array of structs.
SAMESIDE_API Result<void> find(const Points2<float>& points, const PolygonSet& set,
                               const Field<std::int32_t>& out,
                               const FindOptions& options = {}) noexcept;
SAMESIDE_API Result<void> find(const Points2<double>& points, const PolygonSet& set,
                               const Field<std::int32_t>& out,
                               const FindOptions& options = {}) noexcept;

/// Writes every match, ordered by point and then by polygon, and returns how many there are. Short
/// outputs get the first that fit; the rest of long ones is untouched. At most 2^32 points.
SAMESIDE_API Result<std::size_t> find_all(const Points2<float>& points, const PolygonSet& set,
                                          const FindOutputs& out,
                                          const FindOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> find_all(const Points2<double>& points, const PolygonSet& set,
                                          const FindOutputs& out,
                                          const FindOptions& options = {}) noexcept;

/// How many points each polygon contains. `out` has one element a polygon.
SAMESIDE_API Result<void> count(const Points2<float>& points, const PolygonSet& set,
                                std::span<std::uint64_t> out,
                                const FindOptions& options = {}) noexcept;
SAMESIDE_API Result<void> count(const Points2<double>& points, const PolygonSet& set,
                                std::span<std::uint64_t> out,
                                const FindOptions& options = {}) noexcept;

}  // namespace sameside
