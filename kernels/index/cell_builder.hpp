// Building the cell index, in time linear in its size.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/cell_index.hpp"
#include "core/heap_array.hpp"
#include "index/closed_rings.hpp"

namespace sameside::index {

struct CellStorage {
  HeapArray<std::uint64_t> states;
  HeapArray<std::uint32_t> ranks;
  HeapArray<EdgeRun> runs;
  CellIndex view{};

  [[nodiscard]] std::size_t bytes() const noexcept {
    return states.bytes() + ranks.bytes() + runs.bytes();
  }
};

/// Indexes rings for which a grid is possible, with about `wanted_cells`, or as many as fit in
/// `max_bytes`. That must be enough for one cell. False when memory is short.
[[nodiscard]] bool build_cells(const ClosedRings& rings, double wanted_cells, std::size_t max_bytes,
                               CellStorage& out) noexcept;

}  // namespace sameside::index
