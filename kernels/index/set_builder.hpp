// Building the cell index of many polygons, in time linear in its size.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/heap_array.hpp"
#include "core/set_index.hpp"
#include "index/closed_rings.hpp"
#include "index/set_axes.hpp"

namespace sameside::index {

struct SetStorage {
  AxisStorage x, y;
  HeapArray<MarkWord> words;
  HeapArray<std::int32_t> owners;
  HeapArray<std::uint32_t> starts;
  HeapArray<EdgeRun> runs;
  SetIndex view{};

  [[nodiscard]] std::size_t bytes() const noexcept {
    return x.bytes() + y.bytes() + words.bytes() + owners.bytes() + starts.bytes() + runs.bytes();
  }
};

/// Indexes a set that has a vertex in about `wanted_bytes`, and no more than `max_bytes`. That must
/// be enough for one cell. False when memory is short.
[[nodiscard]] bool build_set_cells(const ClosedRings& rings, const SetView& set,
                                   double wanted_bytes, std::size_t max_bytes,
                                   SetStorage& out) noexcept;

}  // namespace sameside::index
