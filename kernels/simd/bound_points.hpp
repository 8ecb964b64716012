// scalar/bound_points.hpp across lanes. A block's padding repeats its last point, so does no harm.
#pragma once

#include <cstddef>

#include "core/block.hpp"
#include "core/numbers.hpp"
#include "simd/lanes/lanes.hpp"
#include "simd/prefetch.hpp"

namespace sameside::SAMESIDE_ISA {

template <class T>
struct Interval {
  Lanes<T> low = static_cast<T>(infinity);
  Lanes<T> high = static_cast<T>(-infinity);

  SAMESIDE_INLINE void widen(Mask<T> where, Lanes<T> values) {
    low = min(low, select(where, values, Interval{}.low));
    high = max(high, select(where, values, Interval{}.high));
  }

  SAMESIDE_INLINE void merge_into(T& least, T& greatest) const {
    T lows[Lanes<T>::size];
    T highs[Lanes<T>::size];
    low.store(lows);
    high.store(highs);
    for (const T value : lows) least = value < least ? value : least;
    for (const T value : highs) greatest = value > greatest ? value : greatest;
  }
};

template <std::size_t Axes, class T>
void bound_points(const Block<T>& block) {
  using L = Lanes<T>;
  Interval<T> box[Axes];
  for (std::size_t first = 0; first < block.size; first += block_step) {
    for (std::size_t axis = 0; axis < Axes; ++axis) prefetch_ahead(block.in[axis] + first);
    for (std::size_t i = first; i < first + block_step; i += L::size) {
      Mask<T> finite = is_finite(L::load(block.in[0] + i));
      for (std::size_t axis = 1; axis < Axes; ++axis)
        finite = finite & is_finite(L::load(block.in[axis] + i));
      for (std::size_t axis = 0; axis < Axes; ++axis)
        box[axis].widen(finite, L::load(block.in[axis] + i));
    }
  }
  for (std::size_t axis = 0; axis < Axes; ++axis)
    box[axis].merge_into(block.out[0][axis], block.out[1][axis]);
}

template <class T>
void bound_points_2d(const Block<T>& block) {
  bound_points<2>(block);
}
template <class T>
void bound_points_3d(const Block<T>& block) {
  bound_points<3>(block);
}

}  // namespace sameside::SAMESIDE_ISA
