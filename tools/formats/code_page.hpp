// Which of the older encodings a text is in, and its conversion to and from UTF-8.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/encoding.hpp"

namespace sameside::formats {

/// ASCII suits either of the others.
enum class TextKind : std::uint8_t { ascii, utf8, legacy };

TextKind text_kind(std::string_view text);

/// From UTF-8 to Windows-1252, or the other way. Nothing if a character has no counterpart.
std::optional<std::string> recoded(std::string_view text, TextKind wanted);

std::string latin1_as_utf8(std::string_view text);

/// The text of a .dbf.
class CodePage {
 public:
  /// By the text of a .cpg, or else by the .dbf's language driver. Where neither settles it, text
  /// is UTF-8 if it can be, and otherwise Windows-1252.
  CodePage(std::string_view cpg, int language_driver);

  /// A byte that is no character becomes U+FFFD.
  std::string to_utf8(std::string_view text);
  /// Tells of the guesses and the losses so far.
  void add_warnings(std::vector<std::string>& warnings) const;

 private:
  std::string encoding_;
  Converter stated_{""};
  Converter utf8_{"UTF-8"};
  Converter western_{"CP1252"};
  std::size_t guessed_ = 0;
  std::size_t damaged_ = 0;
};

}  // namespace sameside::formats
