#pragma once

#include <cstddef>

#include "core/block.hpp"
#include "scalar/locate_point.hpp"

namespace sameside::scalar {

/// In: x, y, in wide blocks. Shape: CellIndex. Out: region codes.
template <class T>
void locate_in_cells(const Block<T>& block) {
  const auto& index = *static_cast<const CellIndex*>(block.shape);
  for (std::size_t i = 0; i < block.size; ++i) {
    const std::size_t at = i * block.spacing;
    block.codes[i] = locate_point(index, {block.in[0][at], block.in[1][at]});
  }
}

}  // namespace sameside::scalar
