#pragma once

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <cstdio>
#include <mutex>
#include <string>
#include <system_error>
#include <thread>

namespace sameside::cli {

/// A line on standard error that shows how a long job goes, and is wiped when this is destroyed.
/// It writes nothing unless that is a terminal.
class Progress {
 public:
  Progress() {
    if (isatty(STDERR_FILENO) == 0) return;
    try {
      painter_ = std::jthread([this](const std::stop_token& stop) { draw_until(stop); });
    } catch (const std::system_error&) {
      // The system allows no more threads, and the job can do without a bar.
    }
  }

  /// From 0 to 1. Never called if the input's size is unknown.
  void set_fraction(double fraction) { fraction_ = fraction; }
  void add_rows(std::uint64_t count) { rows_ += count; }

 private:
  template <class... Values>
  static std::string formatted(const char* format, Values... values) {
    std::array<char, 64> text{};
    std::snprintf(text.data(), text.size(), format, values...);
    return text.data();
  }

  static std::string clock_text(double seconds) {
    const auto whole = static_cast<long>(std::min(seconds, 1e9));
    return formatted("%02ld:%02ld:%02ld", whole / 3600, whole / 60 % 60, whole % 60);
  }

  static std::string amount_text(double amount) {
    if (amount < 1e3) return formatted("%.0f", amount);
    return amount < 1e6 ? formatted("%.1fk", amount / 1e3) : formatted("%.1fM", amount / 1e6);
  }

  static std::string progress_line(double fraction, double rows, double seconds) {
    constexpr std::size_t cells = 20;
    std::string bar(cells, '-');
    std::string share;
    std::string left;
    if (fraction > 0) {
      fraction = std::min(fraction, 1.0);
      std::fill_n(bar.begin(), static_cast<std::size_t>(fraction * cells), '#');
      share = formatted(" %3d%%", static_cast<int>(100 * fraction));
      left = ", " + clock_text(seconds * (1 - fraction) / fraction) + " left";
    } else {
      bar[static_cast<std::size_t>(5 * seconds) % cells] = '#';
    }
    return "[" + bar + "]" + share + " " + amount_text(rows) + " rows, " +
           amount_text(rows / seconds) + " rows/s, " + clock_text(seconds) + left;
  }

  /// A line that wraps cannot be drawn over.
  static std::size_t room_in_line() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col - 1U : 79;
  }

  void draw_until(const std::stop_token& stop) const {
    using std::chrono::milliseconds;
    const auto start = std::chrono::steady_clock::now();
    std::size_t drawn = 0;
    // A sleep that the request to stop cuts short.
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleep;
    while (!sleep.wait_for(lock, stop, milliseconds(drawn == 0 ? 500 : 200),
                           [&] { return stop.stop_requested(); })) {
      const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
      std::string line = progress_line(fraction_, static_cast<double>(rows_), elapsed.count());
      drawn = std::min(std::max(drawn, line.size()), room_in_line());
      line.resize(drawn, ' ');
      std::fprintf(stderr, "\r%s", line.c_str());
    }
    if (drawn > 0) std::fprintf(stderr, "\r%s\r", std::string(drawn, ' ').c_str());
  }

  std::atomic<double> fraction_ = -1;
  std::atomic<std::uint64_t> rows_ = 0;
  /// The clock goes on while the input stalls.
  std::jthread painter_;
};

}  // namespace sameside::cli
