// Which of many oriented boxes hold each point in space. The queries allocate nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "sameside/allocator.hpp"
#include "sameside/export.hpp"
#include "sameside/locate.hpp"
#include "sameside/points.hpp"
#include "sameside/quaternions.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

namespace detail {
struct BoxSetData;
struct BoxSetAccess;
}  // namespace detail

struct BoxSetOptions {
  Allocator allocator{};
  Threads threads{};
};

/// Numbered boxes, which may overlap. Immutable, so any number of threads may query it at once.
/// Move-only.
class SAMESIDE_API BoxSet {
 public:
  static constexpr std::size_t max_boxes = std::size_t{1} << 28;

  /// Each box is turned about its centre by a quaternion of any length but zero. Answers are exact
  /// for the rotation that it stands for. Inputs of size 1 broadcast.
  static Result<BoxSet> build(const Points3<float>& centers, const Points3<float>& half_extents,
                              const Quaternions<float>& rotations,
                              const BoxSetOptions& options = {}) noexcept;
  static Result<BoxSet> build(const Points3<double>& centers, const Points3<double>& half_extents,
                              const Quaternions<double>& rotations,
                              const BoxSetOptions& options = {}) noexcept;

  /// The empty set. A set that was moved from is empty too.
  BoxSet() noexcept = default;
  BoxSet(BoxSet&& other) noexcept;
  BoxSet& operator=(BoxSet&& other) noexcept;
  ~BoxSet();

  [[nodiscard]] std::size_t box_count() const noexcept;
  /// The heap memory held.
  [[nodiscard]] std::size_t memory_bytes() const noexcept;

 private:
  friend struct detail::BoxSetAccess;
  detail::BoxSetData* data_ = nullptr;
};

struct BoxFindOptions {
  /// Under `half_open`, a box owns the faces on the low side of its own axes.
  BoundaryRule boundary = BoundaryRule::closed;
  Threads threads{};
};

/// Match k is of the point `point[k]` with the box `box[k]`. The two have one size, but either may
/// be left out.
struct BoxMatchOutputs {
  Elements<std::uint32_t> point{};
  Elements<std::int32_t> box{};
};

/// The lowest index of a box that holds each point, or -1.
SAMESIDE_API Result<void> find(const Points3<float>& points, const BoxSet& boxes,
                               const Elements<std::int32_t>& out,
                               const BoxFindOptions& options = {}) noexcept;
SAMESIDE_API Result<void> find(const Points3<double>& points, const BoxSet& boxes,
                               const Elements<std::int32_t>& out,
                               const BoxFindOptions& options = {}) noexcept;

/// Writes every match, ordered by point and then by box, and returns how many there are. Short
/// outputs get the first that fit. At most 2^32 points.
SAMESIDE_API Result<std::size_t> find_all(const Points3<float>& points, const BoxSet& boxes,
                                          const BoxMatchOutputs& out,
                                          const BoxFindOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> find_all(const Points3<double>& points, const BoxSet& boxes,
                                          const BoxMatchOutputs& out,
                                          const BoxFindOptions& options = {}) noexcept;

/// How many points each box holds. `out` has one element a box.
SAMESIDE_API Result<void> count(const Points3<float>& points, const BoxSet& boxes,
                                std::span<std::uint64_t> out,
                                const BoxFindOptions& options = {}) noexcept;
SAMESIDE_API Result<void> count(const Points3<double>& points, const BoxSet& boxes,
                                std::span<std::uint64_t> out,
                                const BoxFindOptions& options = {}) noexcept;

}  // namespace sameside
