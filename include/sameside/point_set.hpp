// A cloud of points in the plane, such as one scan, indexed for the queries of footprints.hpp.
#pragma once

#include <cstddef>

#include "sameside/allocator.hpp"
#include "sameside/export.hpp"
#include "sameside/points.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

namespace detail {
struct PointSetData;
struct PointSetAccess;
}  // namespace detail

struct PointSetOptions {
  Allocator allocator{};
  Threads threads{};
};

/// Immutable, so any number of threads may query it at once. It keeps its own copy of the points.
/// Move-only.
class SAMESIDE_API PointSet {
 public:
  static constexpr std::size_t max_points = std::size_t{1} << 30;

  /// NaN and infinite points are dropped, since a lost return is no obstacle.
  static Result<PointSet> build(const Points2<float>& points,
                                const PointSetOptions& options = {}) noexcept;
  static Result<PointSet> build(const Points2<double>& points,
                                const PointSetOptions& options = {}) noexcept;

  /// The empty set. A set that was moved from is empty too.
  PointSet() noexcept = default;
  PointSet(PointSet&& other) noexcept;
  PointSet& operator=(PointSet&& other) noexcept;
  ~PointSet();

  /// How many points were kept.
  [[nodiscard]] std::size_t point_count() const noexcept;
  /// The heap memory held.
  [[nodiscard]] std::size_t memory_bytes() const noexcept;

 private:
  friend struct detail::PointSetAccess;
  detail::PointSetData* data_ = nullptr;
};

}  // namespace sameside
