// Runs the kernel that finds the box of a checked batch of points.
#pragma once

#include <algorithm>
#include <cstddef>
#include <mutex>

#include "runtime/blocks.hpp"
#include "sameside/measures.hpp"
#include "simd/measures.hpp"

namespace sameside::runtime {

template <class T, std::size_t Axes>
Bounds<T, Axes> bound_points(void (*kernel)(const BoundPoints<T, Axes>&), const Batch& batch,
                             const Threads& threads) {
  Bounds<T, Axes> all;
  all.low.fill(infinity);
  all.high.fill(-infinity);
  std::mutex merging;
  for_each_chunk({batch.size}, threads, [&](Range chunk) {
    T low[Axes], high[Axes];
    std::fill_n(low, Axes, infinity);
    std::fill_n(high, Axes, -infinity);
    for_each_block<T, Scratch::large>(batch, chunk, [&](const Block<T>& block) {
      BoundPoints<T, Axes> call{{}, block.size, low, high};
      std::copy_n(block.in, Axes, call.axes);
      kernel(call);
    });
    const std::lock_guard lock(merging);
    for (std::size_t axis = 0; axis < Axes; ++axis) {
      // Adding 0 turns -0 into 0, so the order of the chunks makes no difference.
      all.low[axis] = std::min(all.low[axis], low[axis] + 0);
      all.high[axis] = std::max(all.high[axis], high[axis] + 0);
    }
  });
  return all;
}

}  // namespace sameside::runtime
