// All that a built set of polygons holds.
#pragma once

#include <cstddef>
#include <cstdint>

#include "build/closed_rings.hpp"
#include "build/set_builder.hpp"
#include "layout/flat_shape.hpp"
#include "sameside/polygon.hpp"

namespace sameside::build {

struct BuiltSet {
  Heap heap;
  ClosedRings rings;
  HeapArray<std::uint32_t> first_rings;
  SetStorage cells;
  SetView view{};
  IndexKind index_kind = IndexKind::none;
  std::size_t vertex_count = 0;

  /// From checked input, in the standard floating-point mode. False when memory is short.
  /// The edges of one polygon in one cell share a run. So the more of them there are, on average,
  /// the finer is the grid that fits in the same memory.
  [[nodiscard]] bool fill(const RingsView& given, const Offsets& polygon_offsets,
                          const BuildOptions& options, double expected_edges_per_run = 1) noexcept;

  [[nodiscard]] FlatShape flat_shape() const noexcept {
    return {rings.edges, nullptr, nullptr, &view};
  }
  [[nodiscard]] std::size_t heap_bytes() const noexcept {
    return rings.bytes() + first_rings.bytes() + cells.bytes();
  }
};

}  // namespace sameside::build
