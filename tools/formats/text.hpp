// What every text reader needs: places for its messages, and comparisons that ignore the locale.
#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace sameside::formats {

/// How deep WKT collections, and JSON arrays and objects, may lie within each other.
inline constexpr std::size_t max_nesting = 128;

/// The longest name of a CSV's column or an OBJ's group, of which every feature gets a copy.
inline constexpr std::size_t max_name_bytes = 1024;

inline std::string name_too_long() {
  return "a name is longer than " + std::to_string(max_name_bytes) + " bytes";
}

/// The whole of an input, and the name that messages call it by. Owns neither.
struct Source {
  std::string_view text;
  std::string_view name;
  /// More than 1 if `text` is a later piece of a stream.
  std::size_t first_line = 1;

  /// Counts from 1. LF, CRLF and a lone CR each end a line.
  [[nodiscard]] std::size_t line_at(const char* place) const;
  /// The rest, from `place` on. Counting lines from there keeps a pass over many places linear.
  [[nodiscard]] Source from(const char* place) const {
    return {{place, text.data() + text.size()}, name, line_at(place)};
  }
  /// Throws a ReadError for the line that holds `place`, a pointer into `text`.
  [[noreturn]] void fail(const char* place, const std::string& cause) const;
};

constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_space(char c) { return c == ' ' || c == '\t' || is_line_end(c); }
/// Whether a byte of UTF-8 is not the first of its character.
constexpr bool continues_character(char c) { return (c & 0xC0) == 0x80; }

constexpr bool equal_ignoring_case(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  bool is_equal = a.size() == b.size();
  for (std::size_t i = 0; is_equal && i < a.size(); ++i) is_equal = lower(a[i]) == lower(b[i]);
  return is_equal;
}

/// In any letter case.
template <class Words = std::initializer_list<std::string_view>>
bool is_among(std::string_view word, const Words& words) {
  return std::ranges::any_of(words,
                             [&](const auto& each) { return equal_ignoring_case(word, each); });
}

/// LF, CRLF and a lone CR each count once.
std::size_t count_line_ends(std::string_view text);
std::string_view without_byte_order_mark(std::string_view text);
/// Strips white space, and the no-break spaces that come with text pasted from a web page.
std::string_view trimmed(std::string_view text);
/// A piece of the input made fit for a message: in quotes, short, and free of control characters.
std::string excerpt(std::string_view text);
/// Cuts the first line off `text`, and returns it without its end. CRLF leaves no empty line.
std::string_view take_line(std::string_view& text);
/// The same for the first word, and the space before it.
std::string_view take_word(std::string_view& text);
/// "1 row" or "2 rows".
std::string counted(std::size_t count, const char* one, const char* many);
/// Excerpts of the first `most` items, and how many more there are.
std::string listed(std::span<const std::string_view> items, std::size_t most = 200);
/// "7.50" becomes "7.5", and "7.0" becomes "7". A number with an exponent stays.
std::string_view without_zero_decimals(std::string_view number);

}  // namespace sameside::formats
