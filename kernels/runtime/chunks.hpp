// Sharing a batch between threads.
#pragma once

#include <atomic>
#include <cstddef>

#include "base/function_ref.hpp"
#include "sameside/threads.hpp"

namespace sameside::runtime {

inline constexpr std::size_t max_chunk_size = 32768;

/// Whole numbers, because the caller may have unmasked the trap for inexact arithmetic.
using Nanoseconds = std::size_t;

/// A batch, and roughly what one of its elements costs. The cost changes no answer.
struct Work {
  std::size_t size;
  Nanoseconds each = 1;
};

struct Range {
  std::size_t first;
  std::size_t size;
};

/// Calls `visit` on each chunk of the batch, in the standard floating-point mode. Chunks start at
/// multiples of 16 and are begun in ascending order, so one may wait for an earlier one under any
/// scheduler.
void for_each_chunk(Work work, const Threads& threads, FunctionRef<Range> visit) noexcept;

/// The `Workers` of a build or a load.
struct WorkersOf {
  const Threads& threads;

  void operator()(std::size_t most, FunctionRef<> work) const noexcept;
};

/// Returns true to give up the batch.
using InterruptCheck = bool (*)();

/// For a binding that has its own copy of the library. From now on, every batch pauses each tenth
/// of a second and calls `check` on the calling thread, while no chunk is running. A batch that is
/// given up leaves its last chunks unvisited, and the binding must discard the call's results.
void set_interrupt_check(InterruptCheck check) noexcept;

/// Whether `for_each_chunk` may run chunks side by side.
bool is_parallel(Work work, const Threads& threads) noexcept;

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
