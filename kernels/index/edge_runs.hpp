// What the builders of both kinds of cell index share.
#pragma once

#include <cstdint>

#include "core/cell_index.hpp"

namespace sameside::index {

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

  [[nodiscard]] bool fits(const EdgeRun& run) const { return number - run.first < edges_per_run; }

  void add_to(EdgeRun& run, Cell cell) const {
    const auto is_right = [cell](Cell end) {
      return (end.row == cell.row ? 1U : 0U) & (end.column > cell.column ? 1U : 0U);
    };
    const std::uint32_t shift = number - run.first;
    run.edges |= 1U << shift;
    run.tail_right |= is_right(tail) << shift;
    run.head_right |= is_right(head) << shift;
  }
};

enum class Outcome { built, over_budget, out_of_memory };

}  // namespace sameside::index
