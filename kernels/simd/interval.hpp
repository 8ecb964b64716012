// The least and the greatest number seen so far, in each lane.
#pragma once

#include "base/numbers.hpp"
#include "simd/lanes/lanes.hpp"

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

}  // namespace sameside::SAMESIDE_ISA
