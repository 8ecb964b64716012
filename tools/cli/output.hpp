#pragma once

#include <cstddef>
#include <exception>
#include <string>
#include <string_view>

namespace sameside::cli {

/// The reader of standard output has left, as `head` does once it has enough.
struct OutputClosed : std::exception {};

/// Buffered standard output. A failed write throws OutputClosed or std::system_error, and what has
/// not been flushed is never written.
class Output {
 public:
  Output();

  Output& operator<<(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() >= flush_size) flush();
    return *this;
  }
  void flush();

 private:
  static constexpr std::size_t flush_size = std::size_t{1} << 16;
  std::string buffer_;
};

/// One line on standard error.
void report(std::string_view message);
void warn(const std::string& place, const std::string& message);
/// "1 row" or "2 rows".
std::string counted(std::size_t count, const char* one, const char* many);

}  // namespace sameside::cli
