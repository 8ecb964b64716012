// Sharing a batch between threads.
#pragma once

#include <atomic>
#include <cstddef>

#include "runtime/function_ref.hpp"
#include "sameside/threads.hpp"

namespace sameside::runtime {

/// Some tens of microseconds of work: about what waking a thread costs.
inline constexpr std::size_t chunk_size = 32768;

struct Range {
  std::size_t first;
  std::size_t size;
};

/// Calls `visit` on each chunk of `size` elements, in the standard floating-point mode. Chunks are
/// begun in ascending order, so one may wait for an earlier one under any scheduler.
void for_each_chunk(std::size_t size, const Threads& threads, FunctionRef<Range> visit) noexcept;

/// Whether `for_each_chunk` may run chunks side by side.
bool is_parallel(std::size_t size, const Threads& threads) noexcept;

/// A total that every chunk adds to once, in the order of the chunks.
class RunningTotal {
 public:
  /// Waits for the chunks before, and returns their total.
  std::size_t add_in_order(Range chunk, std::size_t amount) noexcept;
  /// Only while no other thread is adding.
  [[nodiscard]] std::size_t value() const noexcept { return total_; }

 private:
  std::atomic<std::size_t> turn_{0};
  std::size_t total_ = 0;
};

}  // namespace sameside::runtime
