// Lets Ctrl-C, or any signal whose Python handler raises, end a long native call.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>

#include "call.hpp"

namespace sameside::python {

/// From now on, queries on the main thread run Python's signal handlers, and stop if one raises.
void watch_for_interrupts();

/// Throws what a handler raised during a query. Needs the GIL.
void throw_if_interrupted();

/// For the module's own loops, which run without the GIL.
class InterruptTimer {
 public:
  /// Runs the signal handlers if a tenth of a second has passed, and throws what they raise.
  void check();
  /// For steps that take less time than reading the clock.
  void check_sometimes(std::size_t step) {
    if (step % 4096 == 0) check();
  }

 private:
  std::chrono::steady_clock::time_point last_check_ = std::chrono::steady_clock::now();
};

/// Runs a task that cannot be stopped, without the GIL. A large one gets a thread of its own, so
/// that this one can throw when it is interrupted. The task then ends in the background, and so it
/// must own all that it uses besides the arguments.
void run_abandonable(const nb::list& arguments, const std::function<void(const Arguments&)>& task);

}  // namespace sameside::python
