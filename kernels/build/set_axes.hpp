// Choosing where to cut a set's axes. This affects speed and memory, never an answer.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/heap_array.hpp"
#include "build/closed_rings.hpp"
#include "layout/set_index.hpp"

namespace sameside::build {

struct AxisStorage {
  HeapArray<std::uint16_t> bin_slots;
  HeapArray<double> cuts;
  CutAxis view{};

  [[nodiscard]] std::size_t bytes() const noexcept { return bin_slots.bytes() + cuts.bytes(); }
};

/// Where the edges lie along one axis. Cuts go at its quantiles, so that a far-off island or one
/// very large polygon costs the others no resolution.
class AxisSample {
 public:
  static constexpr double max_slots = 32000;
  /// What a slot adds to an axis's storage.
  static constexpr double bytes_per_slot = 48;

  /// The rings have a vertex. False when memory is short.
  [[nodiscard]] bool take(const ClosedRings& rings, double Vec2<double>::*axis) noexcept;

  /// About how many times the edges, added up, run across all the slots.
  [[nodiscard]] double spans() const noexcept { return spans_; }

  /// Cuts the axis into at most `slots`, besides the outer slot. False when memory is short.
  [[nodiscard]] bool cut(const Heap& heap, double slots, AxisStorage& out) const noexcept;

 private:
  /// From 0 to 1.
  [[nodiscard]] double quantile_of(double coordinate) const;

  /// Ascending and distinct, from one end of the box to the other.
  HeapArray<double> values_;
  std::size_t size_ = 0;
  double spans_ = 1;
};

}  // namespace sameside::build
