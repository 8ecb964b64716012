#include "formats/code_page.hpp"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <utility>

#include "formats/text.hpp"

namespace sameside::formats {
namespace {

constexpr std::string_view replacement = "\xEF\xBF\xBD";

bool is_ascii(std::string_view text) {
  return std::none_of(text.begin(), text.end(), [](char c) { return (c & 0x80) != 0; });
}

/// The drivers that mean Windows-1252 are left out: programs set them whatever they write.
std::string encoding_of_driver(int driver) {
  constexpr std::pair<int, std::string_view> drivers_by_page[] = {
      {437, "\x01\x09\x0B\x0D\x0F\x11\x15\x18\x19\x1B"},
      {737, "\x6A\x86"},
      {850, "\x02\x0A\x0E\x10\x12\x14\x16\x1A\x1D\x25\x37"},
      {852, "\x1F\x22\x23\x40\x64\x87"},
      {857, "\x6B\x88"},
      {860, "\x24"},
      {861, "\x67"},
      {863, "\x1C\x6C"},
      {865, "\x08\x17\x66"},
      {866, "\x26\x65"},
      {874, "\x50\x7C"},
      {932, "\x13\x7B"},
      {936, "\x4D\x7A"},
      {949, "\x4E\x79"},
      {950, "\x4F\x78"},
      {1250, "\xC8"},
      {1251, "\xC9"},
      {1253, "\xCB"},
      {1254, "\xCA"},
      {1255, "\x7D"},
      {1256, "\x7E"},
      {1257, "\xCC"}};
  for (const auto& [page, drivers] : drivers_by_page) {
    if (drivers.find(static_cast<char>(driver)) != drivers.npos) return "CP" + std::to_string(page);
  }
  return {};
}

/// A .cpg holds a name, or a number such as "1252", "ANSI 1251", "88591" or "ISO 8859-15".
std::string encoding_of_cpg(std::string_view cpg) {
  constexpr std::size_t longest = 40;
  const std::string_view name = trimmed(without_byte_order_mark(cpg)).substr(0, longest);
  const std::size_t first_digit = std::min(name.find_first_of("0123456789"), name.size());
  std::string number(name.substr(first_digit));
  std::erase_if(number, [](char c) { return c < '0' || c > '9'; });
  if (number == "65001" || number == "8") return "UTF-8";
  if (number.starts_with("8859")) return "ISO-8859-" + number.substr(4);
  for (const char* prefix : {"", "ANSI", "OEM", "Windows"}) {
    if (!number.empty() && equal_ignoring_case(trimmed(name.substr(0, first_digit)), prefix)) {
      return "CP" + number;
    }
  }
  return std::string(name);
}

struct Converted {
  std::string text;
  bool has_bad_bytes = false;
  /// A field's width cuts through characters, which are then dropped.
  bool ends_within_character = false;
};

Converted convert(void* converter, std::string_view text) {
  Converted result;
  // No byte becomes more than four.
  result.text.resize(4 * text.size());
  char* in = const_cast<char*>(text.data());
  char* out = result.text.data();
  std::size_t in_left = text.size();
  std::size_t out_left = result.text.size();
  auto* const handle = static_cast<iconv_t>(converter);
  while (in_left > 0 &&
         (handle == nullptr || iconv(handle, &in, &in_left, &out, &out_left) == SIZE_MAX)) {
    result.ends_within_character = handle != nullptr && errno == EINVAL;
    if (result.ends_within_character || out_left < replacement.size()) break;
    const std::string_view stand_in = is_ascii({in, 1}) ? std::string_view(in, 1) : replacement;
    out += stand_in.copy(out, out_left);
    out_left -= stand_in.size();
    ++in;
    --in_left;
    result.has_bad_bytes = true;
  }
  // Some converters hold a letter back, in case an accent follows.
  if (handle != nullptr) iconv(handle, nullptr, nullptr, &out, &out_left);
  result.text.resize(result.text.size() - out_left);
  return result;
}

/// Nothing unless every byte converts.
std::optional<std::string> converted_whole(std::string_view text, const char* from,
                                           const char* to) {
  auto* const converter = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  Converted result = convert(converter, text);
  iconv_close(converter);
  if (result.has_bad_bytes || result.ends_within_character) return std::nullopt;
  return std::move(result.text);
}

}  // namespace

TextKind text_kind(std::string_view text) {
  if (is_ascii(text)) return TextKind::ascii;
  return converted_whole(text, "UTF-8", "UTF-8") ? TextKind::utf8 : TextKind::legacy;
}

std::optional<std::string> recoded(std::string_view text, TextKind wanted) {
  return wanted == TextKind::legacy ? converted_whole(text, "UTF-8", "CP1252")
                                    : converted_whole(text, "CP1252", "UTF-8");
}

void CodePage::Close::operator()(void* converter) const {
  iconv_close(static_cast<iconv_t>(converter));
}

CodePage::Converter CodePage::open(const std::string& encoding) {
  if (encoding.empty()) return nullptr;
  auto* const converter = iconv_open("UTF-8", encoding.c_str());
  return Converter(reinterpret_cast<std::intptr_t>(converter) == -1 ? nullptr : converter);
}

CodePage::CodePage(std::string_view cpg, int language_driver) : encoding_(encoding_of_cpg(cpg)) {
  if (encoding_.empty()) encoding_ = encoding_of_driver(language_driver);
  stated_ = open(encoding_);
}

std::string CodePage::to_utf8(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  Converted result = convert(stated_ ? stated_.get() : utf8_.get(), text);
  if (!stated_ &&
      (result.has_bad_bytes || (result.ends_within_character && is_ascii(result.text)))) {
    result = convert(western_.get(), text);
    ++guessed_;
  }
  if (result.has_bad_bytes || (result.ends_within_character && is_ascii(result.text))) {
    if (result.ends_within_character) result.text += replacement;
    ++damaged_;
  }
  return std::move(result.text);
}

void CodePage::add_warnings(std::vector<std::string>& warnings) const {
  const std::string advice = "; a .cpg file beside the .dbf names its encoding";
  if (guessed_ > 0) {
    warnings.push_back(
        (encoding_.empty() ? "" : "the encoding " + excerpt(encoding_) + " is unknown, so ") +
        counted(guessed_, "text was", "texts were") + " read as Windows-1252" + advice);
  } else if (damaged_ > 0) {
    warnings.push_back(counted(damaged_, "text is", "texts are") + " not valid " + encoding_ +
                       advice);
  }
}

}  // namespace sameside::formats
