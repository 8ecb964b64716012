// UTF-16 and UTF-32, with or without a byte-order mark, become UTF-8. Any other text passes as it
// is, since every reader needs only its ASCII. A mark stays, as that of UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/byte_input.hpp"
#include "formats/encoding.hpp"

namespace sameside::formats {

/// "UTF-16LE" or its like, judged by the first few hundred bytes. Empty for any other text.
std::string_view wide_encoding(std::string_view start);

/// Decodes an input from its present position, a piece at a time.
class TextDecoder {
 public:
  explicit TextDecoder(ByteInput& input);

  /// Appends the text of about `count` more bytes. Returns false once there is no more.
  bool read(std::size_t count, std::string& text);

 private:
  ByteInput* input_;
  std::string encoding_;
  Converter converter_{encoding_};
  /// A part of a character, which the next piece completes.
  std::string undecoded_;
};

/// A whole text at once. Throws a ReadError if it ends within a character.
std::string decoded_text(std::string bytes, std::string_view source_name);

}  // namespace sameside::formats
