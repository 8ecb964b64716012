// Conversions between encodings of text, by iconv.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace sameside::formats {

/// U+FFFD, which stands for bytes that are no character.
inline constexpr std::string_view replacement_character = "\uFFFD";

struct Converted {
  std::string text;
  /// Whether any were replaced.
  bool has_bad_bytes = false;
  /// How many bytes at the end only begin a character. They are left out of `text`.
  std::size_t unfinished_bytes = 0;
};

/// One thread at a time may use it.
class Converter {
 public:
  /// The names are iconv's.
  explicit Converter(std::string from, const char* to = "UTF-8");

  /// Whether iconv has both encodings. If not, converting throws.
  [[nodiscard]] bool is_known() const { return handle_ != nullptr; }

  Converted convert(std::string_view bytes);
  /// For a whole text, in which an unfinished character is replaced too.
  std::string convert_all(std::string_view bytes);

 private:
  std::string from_;
  std::unique_ptr<void, void (*)(void*)> handle_;
};

/// Valid UTF-8 that XML can hold. Tabs and line ends become spaces; other control characters, and
/// bytes that are no character, become U+FFFD.
std::string printable(std::string_view text);

}  // namespace sameside::formats
