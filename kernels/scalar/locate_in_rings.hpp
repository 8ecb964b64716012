#pragma once

#include <cstddef>

#include "core/block.hpp"
#include "scalar/locate_point.hpp"

namespace sameside::scalar {

/// In: x, y. Shape: RingsView. Out: region codes.
template <class T>
void locate_in_rings(const Block<T>& block) {
  const auto& rings = *static_cast<const RingsView*>(block.shape);
  for (std::size_t i = 0; i < block.size; ++i) {
    block.codes[i] = locate_point(rings, {block.in[0][i], block.in[1][i]});
  }
}

}  // namespace sameside::scalar
