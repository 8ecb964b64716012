#pragma once

#include <cstddef>

#include "core/block.hpp"
#include "core/numbers.hpp"
#include "core/region_code.hpp"

namespace sameside::scalar {

/// In: x, y. Overwrites the region code of each point that is not finite.
template <class T>
void flag_non_finite(const Block<T>& block) {
  for (std::size_t i = 0; i < block.size; ++i) {
    if (!is_finite(block.in[0][i]) || !is_finite(block.in[1][i])) {
      block.codes[i] = region_code::non_finite;
    }
  }
}

}  // namespace sameside::scalar
