#include "formats/text_decoder.hpp"

#include <algorithm>
#include <array>

#include "formats/read_error.hpp"

namespace sameside::formats {
namespace {

constexpr std::size_t sample_bytes = 512;

char32_t unit_at(std::string_view bytes, std::size_t offset, Encoding encoding) {
  char32_t unit = 0;
  for (std::size_t i = 0; i < encoding.unit_bytes; ++i) {
    const std::size_t byte = encoding.is_big_endian ? i : encoding.unit_bytes - 1 - i;
    unit = unit << 8 | static_cast<unsigned char>(bytes[offset + byte]);
  }
  return unit;
}

/// Text with coordinates is largely ASCII in any language, and binary data has control codes.
bool reads_as_text(std::string_view start, Encoding encoding) {
  const std::size_t units = start.size() / encoding.unit_bytes;
  std::size_t ascii = 0;
  for (std::size_t i = 0; i < units; ++i) {
    const char32_t unit = unit_at(start, i * encoding.unit_bytes, encoding);
    if (unit < '\t' || unit > 0x10FFFF) return false;
    ascii += unit < 0x80 ? 1 : 0;
  }
  return units >= 2 && 4 * ascii > units;
}

}  // namespace

Encoding detect_encoding(std::string_view start) {
  constexpr std::array<Encoding, 4> wide{{{4, false}, {4, true}, {2, false}, {2, true}}};
  start = start.substr(0, sample_bytes);
  for (const Encoding encoding : wide) {
    if (start.size() >= encoding.unit_bytes && unit_at(start, 0, encoding) == 0xFEFF) {
      return encoding;
    }
  }
  for (const Encoding encoding : wide) {
    if (reads_as_text(start, encoding)) return encoding;
  }
  return {};
}

void append_utf8(char32_t code, std::string& text) {
  if (code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) code = 0xFFFD;
  constexpr std::array<char32_t, 4> lead_marks{0x00, 0xC0, 0xE0, 0xF0};
  int tail = int{code >= 0x80} + int{code >= 0x800} + int{code >= 0x10000};
  text += static_cast<char>(lead_marks[tail] | code >> 6 * tail);
  while (tail-- > 0) text += static_cast<char>(0x80 | (code >> 6 * tail & 0x3F));
}

TextDecoder::TextDecoder(ByteInput& input)
    : input_(&input), encoding_(detect_encoding(input.peek(sample_bytes))) {}

bool TextDecoder::read(std::size_t count, std::string& text) {
  const std::size_t step = encoding_.unit_bytes;
  if (step == 1) return input_->read(count, text);

  const bool has_more = input_->read(count, undecoded_);
  std::size_t next = 0;
  for (; next + step <= undecoded_.size(); next += step) {
    char32_t code = unit_at(undecoded_, next, encoding_);
    if (step == 2 && (code & 0xFC00) == 0xD800) {
      if (next + 2 * step > undecoded_.size()) break;
      if (const char32_t low = unit_at(undecoded_, next + step, encoding_); low >> 10 == 0x37) {
        code = 0x10000 + ((code & 0x3FF) << 10) + (low & 0x3FF);
        next += step;
      }
    }
    append_utf8(code, text);
  }
  undecoded_.erase(0, next);
  if (!has_more && !undecoded_.empty()) {
    throw ReadError(input_->name(), "the UTF-" + std::to_string(8 * step) +
                                        " text ends within a character; is the file cut short?");
  }
  return has_more;
}

std::string decoded_text(std::string bytes, std::string_view source_name) {
  if (detect_encoding(bytes).unit_bytes == 1) return bytes;
  ByteInput input = ByteInput::from_bytes(bytes, std::string(source_name));
  std::string text;
  TextDecoder(input).read(bytes.size() + 1, text);
  return text;
}

}  // namespace sameside::formats
