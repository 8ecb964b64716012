// Building a polygon's cell index, in time linear in its size.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/heap_array.hpp"
#include "build/closed_rings.hpp"
#include "build/code_storage.hpp"
#include "build/edge_runs.hpp"
#include "layout/cell_index.hpp"

namespace sameside::build {

struct CellStorage {
  CodeStorage tiles;
  CodeStorage cells;
  HeapArray<EdgeRun> runs;
  CellIndex view{};

  [[nodiscard]] std::size_t bytes() const noexcept {
    return tiles.bytes() + cells.bytes() + runs.bytes();
  }
};

/// Indexes rings for which `can_have_grid` holds. Their edges cross about `crossings` cell borders,
/// or as many as fit in `max_bytes`. If not even one cell fits, `out` is left empty.
[[nodiscard]] Outcome build_cells(const ClosedRings& rings, double crossings, std::size_t max_bytes,
                                  CellStorage& out) noexcept;

}  // namespace sameside::build
