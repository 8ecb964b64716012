#include "formats/text_decoder.hpp"

#include "formats/bytes.hpp"
#include "formats/read_error.hpp"

namespace sameside::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t sample_bytes = 512;

struct WideEncoding {
  std::string_view name;
  std::string_view byte_order_mark;
};

/// The mark of UTF-16LE begins that of UTF-32LE, so it comes later.
constexpr WideEncoding wide_encodings[] = {{"UTF-32LE", "\xFF\xFE\0\0"sv},
                                           {"UTF-32BE", "\0\0\xFE\xFF"sv},
                                           {"UTF-16LE", "\xFF\xFE"},
                                           {"UTF-16BE", "\xFE\xFF"}};

/// Text with coordinates is largely ASCII in any language, and binary data has control codes.
bool reads_as_text(std::string_view start, const WideEncoding& encoding) {
  const std::size_t width = encoding.byte_order_mark.size();
  const auto order = encoding.name.ends_with("BE") ? std::endian::big : std::endian::little;
  const std::size_t units = start.size() / width;
  std::size_t ascii = 0;
  for (std::size_t i = 0; i < units; ++i) {
    const char* const place = &start[i * width];
    const char32_t unit = width == 2 ? load<char16_t>(place, order) : load<char32_t>(place, order);
    if (unit < '\t' || unit > 0x10FFFF) return false;
    ascii += unit < 0x80 ? 1 : 0;
  }
  return units >= 2 && 4 * ascii > units;
}

}  // namespace

std::string_view wide_encoding(std::string_view start) {
  start = start.substr(0, sample_bytes);
  for (const WideEncoding& encoding : wide_encodings) {
    if (start.starts_with(encoding.byte_order_mark)) return encoding.name;
  }
  for (const WideEncoding& encoding : wide_encodings) {
    if (reads_as_text(start, encoding)) return encoding.name;
  }
  return "";
}

TextDecoder::TextDecoder(ByteInput& input)
    : input_(&input), encoding_(wide_encoding(input.peek(sample_bytes))) {}

bool TextDecoder::read(std::size_t count, std::string& text) {
  if (encoding_.empty()) return input_->read(count, text);

  const bool has_more = input_->read(count, undecoded_);
  const Converted piece = converter_.convert(undecoded_);
  text += piece.text;
  undecoded_.erase(0, undecoded_.size() - piece.unfinished_bytes);
  if (!has_more && !undecoded_.empty()) {
    throw ReadError(input_->name(), "the " + encoding_.substr(0, "UTF-16"sv.size()) +
                                        " text ends within a character; is the file cut short?");
  }
  return has_more;
}

std::string decoded_text(std::string bytes, std::string_view source_name) {
  if (wide_encoding(bytes).empty()) return bytes;
  ByteInput input = ByteInput::from_bytes(bytes, std::string(source_name));
  std::string text;
  for (TextDecoder decoder(input); decoder.read(std::size_t{1} << 16, text);) {
  }
  return text;
}

}  // namespace sameside::formats
