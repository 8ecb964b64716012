#include "formats/text.hpp"

#include <algorithm>

#include "formats/read_error.hpp"

namespace sameside::formats {

std::size_t count_line_ends(std::string_view text) {
  if (text.empty()) return 0;
  std::size_t count = is_line_end(text.back()) ? 1 : 0;
  // Summing in one byte lets the compiler use the widest vectors.
  constexpr std::size_t stretch = 240;
  for (std::size_t first = 0; first + 1 < text.size(); first += stretch) {
    const std::size_t end = std::min(first + stretch, text.size() - 1);
    unsigned char sum = 0;
    for (std::size_t i = first; i < end; ++i) {
      const bool is_lone_return = (text[i] == '\r') > (text[i + 1] == '\n');
      sum += static_cast<unsigned char>(int{text[i] == '\n'} | int{is_lone_return});
    }
    count += sum;
  }
  return count;
}

std::size_t Source::line_at(const char* place) const {
  const std::string_view before(text.data(), place);
  const bool is_within_crlf =
      before.ends_with('\r') && text.substr(before.size()).starts_with('\n');
  return first_line + count_line_ends(before) - (is_within_crlf ? 1 : 0);
}

void Source::fail(const char* place, const std::string& cause) const {
  throw ReadError(name, line_at(place), cause);
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view no_break_space = "\xC2\xA0";
  while (!text.empty()) {
    if (is_space(text.front())) {
      text.remove_prefix(1);
    } else if (is_space(text.back())) {
      text.remove_suffix(1);
    } else if (text.starts_with(no_break_space)) {
      text.remove_prefix(no_break_space.size());
    } else if (text.ends_with(no_break_space)) {
      text.remove_suffix(no_break_space.size());
    } else {
      break;
    }
  }
  return text;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::size_t size = std::min(text.size(), longest);
  while (size > 0 && size < text.size() && continues_character(text[size])) --size;

  std::string shown(text.substr(0, size));
  for (char& c : shown) {
    if (static_cast<unsigned char>(c) < ' ' || c == '\x7F') c = is_space(c) ? ' ' : '?';
  }
  return "'" + shown + (size < text.size() ? "...'" : "'");
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line(text.begin(), std::ranges::find_if(text, is_line_end));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  return line;
}

std::string_view take_word(std::string_view& text) {
  const auto* const first = std::find_if_not(text.begin(), text.end(), is_space);
  const auto* const last = std::find_if(first, text.end(), is_space);
  text = {last, text.end()};
  return {first, last};
}

std::string counted(std::size_t count, const char* one, const char* many) {
  return std::to_string(count) + " " + (count == 1 ? one : many);
}

std::string listed(std::span<const std::string_view> items, std::size_t most) {
  std::string list;
  for (const std::string_view item : items.first(std::min(most, items.size()))) {
    list += (list.empty() ? "" : ", ") + excerpt(item);
  }
  if (items.size() > most) list += " and " + std::to_string(items.size() - most) + " more";
  return list;
}

std::string_view without_zero_decimals(std::string_view number) {
  if (number.find('.') == number.npos || number.find_first_of("eE") != number.npos) return number;
  const std::string_view digits = number.substr(0, number.find_last_not_of('0') + 1);
  if (!digits.ends_with('.')) return digits;
  const std::string_view whole = digits.substr(0, digits.size() - 1);
  return whole.find_first_of("0123456789") == whole.npos ? "0" : whole;
}

}  // namespace sameside::formats
