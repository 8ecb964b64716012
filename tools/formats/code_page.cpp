#include "formats/code_page.hpp"

#include <algorithm>
#include <utility>

#include "formats/number.hpp"
#include "formats/text.hpp"

namespace sameside::formats {
namespace {

bool is_ascii(std::string_view text) {
  return std::ranges::none_of(text, [](char c) { return (c & 0x80) != 0; });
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
  std::string_view prefix = name.substr(0, first_digit);
  prefix = prefix.substr(0, prefix.find_last_not_of(" -_") + 1);
  if (number == "65001" || (number == "8" && is_among(prefix, {"", "UTF"}))) return "UTF-8";
  if (number.starts_with("8859")) return "ISO-8859-" + number.substr(4);
  // Windows has numbers of its own for these.
  const int page = parse_integer<int>(number).value_or(0);
  if (page > 28590 && page <= 28606) return "ISO-8859-" + std::to_string(page - 28590);
  if (page == 20866 || page == 21866) return page == 20866 ? "KOI8-R" : "KOI8-U";
  if (page > 0 && is_among(prefix, {"", "ANSI", "OEM", "Windows", "Win", "CP", "IBM", "MS"}))
    return "CP" + number;
  return std::string(name);
}

/// Nothing unless every byte converts.
std::optional<std::string> converted_whole(std::string_view text, const char* from,
                                           const char* to) {
  Converted result = Converter(from, to).convert(text);
  if (result.has_bad_bytes || result.unfinished_bytes > 0) return std::nullopt;
  return std::move(result.text);
}

/// A field's width may cut through the last character, which is no damage if others came through.
bool is_damaged(const Converted& field) {
  return field.has_bad_bytes || (field.unfinished_bytes > 0 && is_ascii(field.text));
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

std::string latin1_as_utf8(std::string_view text) {
  return is_ascii(text) ? std::string(text) : Converter("ISO-8859-1").convert_all(text);
}

CodePage::CodePage(std::string_view cpg, int language_driver) : encoding_(encoding_of_cpg(cpg)) {
  const std::string by_driver = encoding_of_driver(language_driver);
  if (!by_driver.empty() && !Converter(encoding_).is_known()) encoding_ = by_driver;
  stated_ = Converter(encoding_);
}

std::string CodePage::to_utf8(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  Converted result = (stated_.is_known() ? stated_ : utf8_).convert(text);
  if (!stated_.is_known() && is_damaged(result)) {
    result = western_.convert(text);
    ++guessed_;
  }
  if (is_damaged(result)) {
    if (result.unfinished_bytes > 0) result.text += replacement_character;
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
