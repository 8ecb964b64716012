// UTF-16 and UTF-32, with or without a byte-order mark, become UTF-8. Any other text passes as it
// is, since every reader needs only its ASCII. A mark stays, as that of UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/byte_input.hpp"

namespace sameside::formats {

struct Encoding {
  /// 1 for any encoding that extends ASCII.
  std::size_t unit_bytes = 1;
  bool is_big_endian = false;
};

/// Judges by the first few hundred bytes.
Encoding detect_encoding(std::string_view start);

/// What is no character becomes U+FFFD.
void append_utf8(char32_t code, std::string& text);

/// Decodes an input from its present position, a piece at a time.
class TextDecoder {
 public:
  explicit TextDecoder(ByteInput& input);

  /// Appends the text of about `count` more bytes. Returns false once there is no more.
  bool read(std::size_t count, std::string& text);

 private:
  ByteInput* input_;
  Encoding encoding_;
  /// A part of a character, which the next piece completes.
  std::string undecoded_;
};

/// A whole text at once. Throws a ReadError if it ends within a character.
std::string decoded_text(std::string bytes, std::string_view source_name);

}  // namespace sameside::formats
