#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace sameside::formats {

/// The bytes of a file, a pipe or a buffer, a piece at a time. A failure throws a ReadError.
class ByteInput {
 public:
  static ByteInput open(const std::string& path);
  static ByteInput standard_input();
  /// Does not copy `bytes`.
  static ByteInput from_bytes(std::string_view bytes, std::string name);

  /// `produce(bytes)` appends some bytes, and returns false once there are no more.
  static ByteInput from_stream(std::function<bool(std::string&)> produce, std::string name);

  /// What messages call it.
  [[nodiscard]] const std::string& name() const { return name_; }
  /// Nothing for a pipe.
  [[nodiscard]] std::optional<std::uint64_t> size() const { return size_; }
  [[nodiscard]] std::uint64_t position() const { return position_; }

  /// Appends `count` bytes to `bytes` and returns true, or else all that are left.
  bool read(std::size_t count, std::string& bytes);
  /// The next `count` bytes, or all that are left, which stay unread.
  std::string_view peek(std::size_t count);

  /// Copies the rest of a pipe to a nameless temporary file, so that `seek` works within it.
  void make_seekable();
  void seek(std::uint64_t position);

 private:
  using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  ByteInput(File file, std::string name);
  void read_file(std::size_t count, std::string& bytes);
  [[noreturn]] void fail(const char* action) const;

  File file_;
  std::function<bool(std::string&)> produce_;
  std::string produced_;
  std::string name_;
  std::string_view buffer_;
  std::string peeked_;
  std::optional<std::uint64_t> size_;
  /// Standard input may be a file of which someone else has read a part.
  std::uint64_t origin_ = 0;
  std::uint64_t position_ = 0;
};

}  // namespace sameside::formats
