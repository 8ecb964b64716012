#include "formats/encoding.hpp"

#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <stdexcept>
#include <utility>

#include "formats/text.hpp"

namespace sameside::formats {

Converter::Converter(std::string from, const char* to)
    : from_(std::move(from)),
      handle_(nullptr, [](void* handle) { iconv_close(static_cast<iconv_t>(handle)); }) {
  // To iconv, an empty name means the locale's encoding.
  if (from_.empty()) return;
  auto* const handle = iconv_open(to, from_.c_str());
  if (reinterpret_cast<std::intptr_t>(handle) != -1) handle_.reset(handle);
}

Converted Converter::convert(std::string_view bytes) {
  if (!is_known()) throw std::runtime_error("this system's iconv cannot convert " + from_);
  const std::size_t unit = from_.starts_with("UTF-32") ? 4 : from_.starts_with("UTF-16") ? 2 : 1;
  // No byte becomes more than four.
  Converted result{std::string(4 * bytes.size(), '\0')};
  char* in = const_cast<char*>(bytes.data());
  char* out = result.text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = result.text.size();
  auto* const handle = static_cast<iconv_t>(handle_.get());
  while (in_left > 0 && iconv(handle, &in, &in_left, &out, &out_left) == SIZE_MAX) {
    if (errno != EILSEQ || in_left < unit || out_left < replacement_character.size()) break;
    out += replacement_character.copy(out, out_left);
    out_left -= replacement_character.size();
    in += unit;
    in_left -= unit;
    result.has_bad_bytes = true;
  }
  result.unfinished_bytes = in_left;
  // Some converters hold a letter back, in case an accent follows.
  iconv(handle, nullptr, nullptr, &out, &out_left);
  result.text.resize(result.text.size() - out_left);
  return result;
}

std::string Converter::convert_all(std::string_view bytes) {
  Converted result = convert(bytes);
  if (result.unfinished_bytes > 0) result.text += replacement_character;
  return std::move(result.text);
}

std::string printable(std::string_view text) {
  const std::string valid = Converter("UTF-8").convert_all(text);
  std::string safe;
  for (std::size_t first = 0, end = 1; first < valid.size(); first = end++) {
    while (continues_character(valid[end])) ++end;
    // UTF-8 sorts as its characters' numbers do.
    const std::string character = valid.substr(first, end - first);
    const bool is_barred = character < " " || (character > "~" && character < "\u00A0") ||
                           character == "\uFFFE" || character == "\uFFFF" ||
                           character > "\U0010FFFF";
    safe += is_space(character[0]) ? " " : is_barred ? replacement_character : character;
  }
  return safe;
}

}  // namespace sameside::formats
