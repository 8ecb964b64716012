#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>

namespace sameside::cli {

/// A line on standard error that shows how a long job goes, and is wiped when this is destroyed.
/// It writes nothing unless that is a terminal.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// From 0 to 1. Never called if the input's size is unknown.
  void set_fraction(double fraction) { fraction_ = fraction; }
  void add_rows(std::uint64_t count) { rows_ += count; }

 private:
  void draw_until_done();

  std::atomic<double> fraction_ = -1;
  std::atomic<std::uint64_t> rows_ = 0;
  std::mutex mutex_;
  std::condition_variable done_changed_;
  bool is_done_ = false;
  /// The clock goes on while the input stalls.
  std::thread painter_;
};

}  // namespace sameside::cli
