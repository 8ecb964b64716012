// Runs a checked query that lists or counts the polygons of a set that contain each point.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/block.hpp"
#include "base/function_ref.hpp"
#include "layout/surface_view.hpp"
#include "runtime/chunks.hpp"
#include "runtime/column.hpp"
#include "sameside/isa.hpp"
#include "sameside/polygon_set.hpp"

namespace sameside::runtime {

/// It compares bits, because the caller may have subnormal numbers read as zero.
inline bool has_margin(const FindOptions& options) {
  return std::bit_cast<std::uint64_t>(options.within) << 1 != 0;
}

template <class T>
struct SetQuery {
  Isa isa;
  const SetView& set;
  /// Null in the plane.
  const SurfaceView* surface;
  /// The points' x and y.
  std::span<const Column> axes;
  const FindOptions& options;

  /// Writes the matches that fit, in order, and returns how many there are in all.
  [[nodiscard]] std::size_t list(const FindOutputs& out) const;
  /// Writes one count a polygon.
  void count(std::span<std::uint64_t> out) const;
  [[nodiscard]] Nanoseconds cost() const;

 private:
  /// With a margin or on a surface, a kernel hands over one match at a time.
  [[nodiscard]] bool is_one_by_one() const { return has_margin(options) || surface != nullptr; }
  void take_each(const PointBlock<T>& points, FunctionRef<std::size_t, std::uint32_t> take) const;
};

}  // namespace sameside::runtime
