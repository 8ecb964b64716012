// A built shape's own copy of its vertices, laid out so that edges load straight into lanes.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/heap_array.hpp"
#include "core/rings_view.hpp"

namespace sameside::index {

/// Each ring ends on its first vertex, so edge i runs from vertex i to i + 1. No vertex follows its
/// equal, except in a ring that is a single point. Empty rings are dropped.
struct ClosedRings {
  HeapArray<double> x;
  HeapArray<double> y;
  HeapArray<std::uint32_t> offsets;
  RingsView view{};

  /// False when memory is short.
  [[nodiscard]] bool copy_from(const RingsView& rings) noexcept;
  [[nodiscard]] std::size_t bytes() const noexcept {
    return x.bytes() + y.bytes() + offsets.bytes();
  }
};

}  // namespace sameside::index
