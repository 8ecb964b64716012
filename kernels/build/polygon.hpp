// All that a built polygon holds.
#pragma once

#include <cstddef>

#include "build/cell_builder.hpp"
#include "build/closed_rings.hpp"
#include "layout/flat_shape.hpp"
#include "sameside/polygon.hpp"

namespace sameside::build {

struct BuiltPolygon {
  Heap heap;
  ClosedRings rings;
  /// Empty when `index_kind` is `none`.
  CellStorage cells;
  IndexKind index_kind = IndexKind::none;
  /// As given, before rings were closed and empty ones dropped.
  std::size_t vertex_count = 0;
  std::size_t ring_count = 0;

  /// From checked input, in the standard floating-point mode. False when memory is short.
  [[nodiscard]] bool fill(const RingsView& given, const BuildOptions& options) noexcept;

  /// Null if it has none.
  [[nodiscard]] const CellIndex* index() const noexcept {
    return index_kind == IndexKind::none ? nullptr : &cells.view;
  }
  [[nodiscard]] FlatShape flat_shape() const noexcept {
    return {rings.edges, index() == nullptr ? &rings.view : nullptr, index(), nullptr};
  }
  [[nodiscard]] std::size_t heap_bytes() const noexcept { return rings.bytes() + cells.bytes(); }
};

}  // namespace sameside::build
