#pragma once

#include <cstdint>

#include "base/assert.hpp"
#include "layout/flat_shape.hpp"
#include "search/polygon.hpp"
#include "search/polygon_set.hpp"
#include "simd/regions.hpp"

namespace sameside::SAMESIDE_ISA {

/// Writes each point's region code, by whichever kernel suits the shape.
template <class T>
void locate_in_shape(const FlatShape& shape, const PointBlock<T>& points, std::uint8_t* codes) {
  if (shape.set != nullptr) return locate_in_set<T>({*shape.set, points, codes});
  if (shape.cells != nullptr) return locate_in_cells<T>({*shape.cells, as_strided(points), codes});
  SAMESIDE_ASSERT(shape.rings != nullptr);
  locate_in_rings<T>({*shape.rings, points, codes});
}

}  // namespace sameside::SAMESIDE_ISA
