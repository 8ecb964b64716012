#include "cli/progress.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <string>
#include <system_error>

namespace sameside::cli {
namespace {

template <class... Values>
std::string formatted(const char* format, Values... values) {
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), format, values...);
  return text.data();
}

std::string clock_text(double seconds) {
  const auto whole = static_cast<long>(std::min(seconds, 1e9));
  return formatted("%02ld:%02ld:%02ld", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string amount_text(double amount) {
  if (amount < 1e3) return formatted("%.0f", amount);
  return amount < 1e6 ? formatted("%.1fk", amount / 1e3) : formatted("%.1fM", amount / 1e6);
}

std::string progress_line(double fraction, double rows, double seconds) {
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
std::size_t room_in_line() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col - 1U : 79;
}

}  // namespace

Progress::Progress() {
  if (isatty(STDERR_FILENO) == 0) return;
  try {
    painter_ = std::thread([this] { draw_until_done(); });
  } catch (const std::system_error&) {
    // The system allows no more threads, and the job can do without a bar.
  }
}

Progress::~Progress() {
  if (!painter_.joinable()) return;
  {
    const std::lock_guard lock(mutex_);
    is_done_ = true;
  }
  done_changed_.notify_one();
  painter_.join();
}

void Progress::draw_until_done() {
  using std::chrono::milliseconds;
  const auto start = std::chrono::steady_clock::now();
  std::size_t drawn = 0;
  std::unique_lock lock(mutex_);
  while (!done_changed_.wait_for(lock, milliseconds(drawn == 0 ? 500 : 200),
                                 [&] { return is_done_; })) {
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    std::string line = progress_line(fraction_, static_cast<double>(rows_), elapsed.count());
    drawn = std::min(std::max(drawn, line.size()), room_in_line());
    line.resize(drawn, ' ');
    std::fprintf(stderr, "\r%s", line.c_str());
  }
  if (drawn > 0) std::fprintf(stderr, "\r%s\r", std::string(drawn, ' ').c_str());
}

}  // namespace sameside::cli
