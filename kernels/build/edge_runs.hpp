// What the builders of both kinds of cell index share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "build/closed_rings.hpp"
#include "layout/edge_run.hpp"

namespace sameside::build {

struct Cell {
  std::int32_t column;
  std::int32_t row;
};

struct GridEdge {
  std::uint32_t number;
  Cell tail, head;

  /// What the edge adds to the base of the cells in `row` that it is wholly right of.
  [[nodiscard]] std::int32_t rise_past(std::int32_t row) const {
    return (head.row > row ? 1 : 0) - (tail.row > row ? 1 : 0);
  }

  /// The `masks()` of a run in `cell` that has this edge alone, as its first.
  [[nodiscard]] std::uint32_t masks_in(Cell cell) const {
    const auto is_right = [cell](Cell end) {
      return (end.row == cell.row ? 1U : 0U) & (end.column > cell.column ? 1U : 0U);
    };
    return 1U | is_right(tail) << 8 | is_right(head) << 16;
  }
};

inline void add_edge(EdgeRun& run, std::uint32_t edge, std::uint32_t masks) {
  masks = run.masks() | masks << (edge - run.first);
  std::memcpy(reinterpret_cast<std::byte*>(&run) + offsetof(EdgeRun, edges), &masks, sizeof(masks));
}

/// A view whose `runs` is still null.
inline RunsView runs_view(const ClosedRings& rings) {
  return {nullptr, rings.x.data(), rings.y.data(), rings.view.non_zero,
          rings.x.bytes() + rings.y.bytes() > std::size_t{512} * 1024};
}

enum class Outcome { built, over_budget, out_of_memory };

}  // namespace sameside::build
