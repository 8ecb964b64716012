// Building the cell index of many polygons, in time linear in its size.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/heap_array.hpp"
#include "build/closed_rings.hpp"
#include "build/set_axes.hpp"
#include "layout/set_index.hpp"

namespace sameside::build {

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

}  // namespace sameside::build
