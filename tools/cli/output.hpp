#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <span>
#include <string>
#include <string_view>

#include "formats/text.hpp"

namespace sameside::cli {

/// Returns the path, unless it ends like another format than that of `own_ending`, which is ".csv"
/// or
/// ".ssi". Such a name would mislead whoever opens the file, so it is a UsageError.
std::string path_for(std::string path, std::string_view own_ending);

/// The reader of the output has left, as `head` does once it has enough.
struct OutputClosed : std::exception {};

/// Standard output, or a file that appears whole at `commit` or not at all, also on a signal. A
/// device or a pipe is written directly. A failed write throws OutputClosed or std::system_error.
/// Only one may have a file at a time.
class Output {
 public:
  Output();
  /// An empty path, or "-", is standard output. Throws a UsageError if the output is one of
  /// `inputs`, where "-" is standard input.
  Output(const std::string& path, std::span<const std::string> inputs);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  Output& operator<<(std::string_view text);
  /// Without this, what is still held back is never written.
  void commit();

  [[nodiscard]] bool is_terminal() const;

 private:
  void open_file(const std::string& path);
  void write(std::string_view text) const;
  /// Lets the disk work beside the job, so that `commit` has little to wait for.
  void start_saving();
  [[noreturn]] void fail() const;

  std::string name_ = "standard output";
  int descriptor_ = 1;
  bool owns_descriptor_ = false;
  /// Where the temporary file goes. Empty if there is none.
  std::string destination_;
  std::int64_t saving_from_ = 0;
  std::string buffer_;
  /// At first it is large, so that a bad file of ordinary size leaves a pipe empty.
  std::size_t flush_size_ = std::size_t{16} << 20;
};

/// One line on standard error.
void report(std::string_view message);
void warn(const std::string& place, const std::string& message);
/// The same, but only the first warning that names `--surface` is written.
void warn_once_about_surface(const std::string& place, const std::string& message);
using formats::counted;

}  // namespace sameside::cli
