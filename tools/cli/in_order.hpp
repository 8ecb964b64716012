#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace sameside::cli {

/// Each of `threads` threads has one State, and repeats: `take(state)`, one at a time, until that
/// returns false; `work(state)`, all at once; and `give(state)`, one at a time in the order of
/// taking. If one throws, so does this, and with the error that one thread would have met first.
template <class State, class Take, class Work, class Give>
void run_in_order(unsigned threads, const Take& take, const Work& work, const Give& give) {
  std::mutex taking;
  std::uint64_t taken = 0;
  bool is_drained = false;

  std::mutex giving;
  std::condition_variable turn_changed;
  std::uint64_t given = 0;
  std::exception_ptr first_error;

  const auto step = [&](State& state) {
    std::uint64_t turn = 0;
    std::exception_ptr error;
    try {
      std::unique_lock lock(taking);
      if (is_drained) return false;
      turn = taken++;
      // It stays so if `take` throws.
      is_drained = true;
      if (!take(state)) return false;
      is_drained = false;
      lock.unlock();
      work(state);
    } catch (...) {
      error = std::current_exception();
    }

    std::unique_lock lock(giving);
    turn_changed.wait(lock, [&] { return given == turn || first_error; });
    if (!first_error) first_error = error;
    try {
      if (!first_error) give(state);
    } catch (...) {
      first_error = std::current_exception();
    }
    ++given;
    turn_changed.notify_all();
    return !first_error;
  };
  const auto repeat = [&] {
    for (State state; step(state);) continue;
  };

  {
    std::vector<std::jthread> workers;
    try {
      while (workers.size() + 1 < threads) workers.emplace_back(repeat);
    } catch (const std::system_error&) {
      // The system allows no more threads, so those that started share the work.
    }
    repeat();
  }
  if (first_error) std::rethrow_exception(first_error);
}

}  // namespace sameside::cli
