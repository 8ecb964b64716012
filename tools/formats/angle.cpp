#include "formats/angle.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "formats/number.hpp"
#include "formats/text.hpp"

namespace sameside::formats {
namespace {

using Signs = std::initializer_list<std::string_view>;

bool take_any(std::string_view& text, Signs signs) {
  for (const std::string_view sign : signs) {
    if (!text.starts_with(sign)) continue;
    text = trimmed(text.substr(sign.size()));
    return true;
  }
  return false;
}

/// Removes the sign of degrees, minutes or seconds, in UTF-8 or Windows-1252, and returns 0, 1 or 2
/// for it.
std::optional<std::size_t> take_unit(std::string_view& text) {
  if (take_any(text,
               {"\"\"", "\"", "''", "\u2033", "\u201D", "\u2032\u2032", "\u2019\u2019", "\x94"}))
    return 2;
  if (take_any(text, {"'", "\u2032", "\u2019", "\x92"})) return 1;
  if (take_any(text, {"\u00B0", "\u00BA", "\u02DA", "\xB0", "\xBA", "deg", "d"})) return 0;
  return std::nullopt;
}

}  // namespace

std::optional<Angle> parse_angle(std::string_view text) {
  constexpr std::string_view letters = "ENWSenws";
  text = trimmed(text);
  if (text.empty()) return std::nullopt;
  const bool letter_leads = letters.find(text.front()) != letters.npos;
  const std::size_t letter = letters.find(letter_leads ? text.front() : text.back());
  const bool has_letter = letter != letters.npos;
  if (has_letter) text = trimmed(text.substr(letter_leads ? 1 : 0, text.size() - 1));
  const bool has_minus = take_any(text, {"-", "\u2212"});
  if (!has_minus) take_any(text, {"+"});
  if (text.empty() || (has_minus && has_letter)) return std::nullopt;

  constexpr std::array parts_of_degree{1.0, 60.0, 3600.0};
  double degrees = 0;
  bool has_degree_sign = false, has_fraction = false;
  for (std::size_t unit = 0; !text.empty(); ++unit) {
    std::string digits(text.substr(0, text.find_first_not_of("0123456789.,")));
    std::ranges::replace(digits, ',', '.');
    const std::optional<double> number = parse_number(digits);
    if (!number || unit == 3 || has_fraction || (unit > 0 && *number > 60)) return std::nullopt;
    degrees += *number / parts_of_degree[unit];
    has_fraction = digits.find('.') != digits.npos;
    text = trimmed(text.substr(digits.size()));
    const std::optional<std::size_t> written = take_unit(text);
    if (written.value_or(unit) != unit) return std::nullopt;
    if (!written) take_any(text, {":", "-"});
    has_degree_sign = has_degree_sign || written == 0U;
  }
  if (!has_letter)
    return has_degree_sign && degrees <= 360
               ? std::optional(Angle{has_minus ? -degrees : degrees, {}})
               : std::nullopt;
  if (degrees > (letter % 2 == 0 ? 360 : 90)) return std::nullopt;
  return Angle{letter % 4 < 2 ? degrees : -degrees, letter % 2};
}

}  // namespace sameside::formats
