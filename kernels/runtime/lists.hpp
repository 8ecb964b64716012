// Runs a kernel whose elements each add any number of items to one list, in order.
#pragma once

#include <cstddef>

#include "runtime/blocks.hpp"
#include "runtime/chunks.hpp"

namespace sameside::runtime {

/// `write(block, next)` writes a block's items from the position `next` on, as far as they fit in
/// `capacity`, and adds their number to `next`. Returns how many there are in all.
template <class T, class Write>
std::size_t list_in_order(const Batch& batch, Nanoseconds cost, const Threads& threads,
                          std::size_t capacity, Write write) {
  // Returns how many items the chunk has.
  const auto write_from = [&](Range chunk, std::size_t start) {
    std::size_t next = start;
    for_each_block<T, Scratch::small>(batch, chunk,
                                      [&](const Block<T>& block) { write(block, next); });
    return next - start;
  };
  const Work work{batch.size, cost};
  const bool shares_work = is_parallel(work, threads);
  RunningTotal total;
  for_each_chunk(work, threads, [&](Range chunk) {
    // On several threads, a chunk cannot know where to write until those before it have counted
    // their items. So it first runs as if the list were full, which only counts.
    const std::size_t found = write_from(chunk, shares_work ? capacity : total.value());
    const std::size_t start = total.add_in_order(chunk, found);
    if (shares_work && found > 0 && start < capacity) write_from(chunk, start);
  });
  return total.value();
}

}  // namespace sameside::runtime
