#pragma once

#include <cstddef>

#include "core/block.hpp"
#include "core/numbers.hpp"

namespace sameside::scalar {

/// In: the axes. Widens the box whose corners are `out[0]` and `out[1]` to hold the finite points.
template <std::size_t Axes, class T>
void bound_points(const Block<T>& block) {
  T* low = block.out[0];
  T* high = block.out[1];
  for (std::size_t i = 0; i < block.size; ++i) {
    bool finite = true;
    for (std::size_t axis = 0; axis < Axes; ++axis) finite &= is_finite(block.in[axis][i]);
    for (std::size_t axis = 0; axis < Axes && finite; ++axis) {
      if (block.in[axis][i] < low[axis]) low[axis] = block.in[axis][i];
      if (block.in[axis][i] > high[axis]) high[axis] = block.in[axis][i];
    }
  }
}

template <class T>
void bound_points_2d(const Block<T>& block) {
  bound_points<2>(block);
}
template <class T>
void bound_points_3d(const Block<T>& block) {
  bound_points<3>(block);
}

}  // namespace sameside::scalar
