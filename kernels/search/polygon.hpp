// The kernel that locates points in a polygon through its cell index.
#pragma once

#include <cstdint>

#include "base/block.hpp"
#include "base/kernel.hpp"
#include "layout/cell_index.hpp"

namespace sameside {

template <class T>
struct LocateInCells {
  const CellIndex& index;
  StridedPointBlock<T> points;
  /// One region code a point.
  std::uint8_t* codes;
};
SAMESIDE_DECLARE_KERNEL(locate_in_cells, LocateInCells)

}  // namespace sameside
