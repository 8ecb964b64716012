// How many cells a set's grid can afford. This affects speed and memory, never an answer.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/numbers.hpp"
#include "build/set_axes.hpp"
#include "layout/set_index.hpp"

namespace sameside::build {

struct GridCosts {
  /// Each time that an edge crosses a border, it adds a run. Where polygons share edges, every
  /// second crossing also marks a cell.
  static constexpr double bytes_per_crossing = sizeof(EdgeRun) + sizeof(std::uint32_t);
  static constexpr double bytes_per_cell = sizeof(MarkWord) / 32.0;

  GridCosts(const AxisSample& x, const AxisSample& y)
      : bytes_per_slot{x.spans() * bytes_per_crossing + AxisSample::bytes_per_slot,
                       y.spans() * bytes_per_crossing + AxisSample::bytes_per_slot} {}

  /// About the most cells that add no more than `spare` bytes.
  [[nodiscard]] double affordable_cells(double spare) const {
    // For s * s cells, solve bytes_per_cell * s^2 + 2 * half_slope * s = spare.
    const double half_slope = sqrt(bytes_per_slot.x * bytes_per_slot.y);
    const double side =
        spare / (half_slope + sqrt(half_slope * half_slope + bytes_per_cell * spare));
    return side * side;
  }

  /// Columns and rows that make about `cells`, with the fewest crossings.
  [[nodiscard]] Vec2<double> slots(double cells) const {
    // With the outer slot, cell numbers then stay below 2^31.
    cells = std::clamp(cells, 1.0, 0x1p29);
    const double most = std::min(cells, AxisSample::max_slots);
    const double columns = std::clamp(sqrt(cells * bytes_per_slot.y / bytes_per_slot.x), 1.0, most);
    return {columns, std::clamp(cells / columns, 1.0, most)};
  }

  Vec2<double> bytes_per_slot;
};

}  // namespace sameside::build
