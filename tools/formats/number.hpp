#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace sameside::formats {

/// from_chars gives no value for an underflow or an overflow, and does not say which it met.
double parse_out_of_range(std::string_view text);

/// The double nearest to a decimal number, whatever the locale, or nothing if `text` is not wholly
/// one. Takes a leading plus, "nan" and "inf". A number too large for a double gives an infinity.
inline std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  const char* const end = text.data() + text.size();
  double value = 0;
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (stop != end || error == std::errc::invalid_argument) return std::nullopt;
  return error == std::errc::result_out_of_range ? parse_out_of_range(text) : value;
}

/// Nothing unless all of `text` is an integer that fits.
template <class Integer>
std::optional<Integer> parse_integer(std::string_view text, int base = 10) {
  const char* const end = text.data() + text.size();
  Integer value = 0;
  const auto [stop, error] = std::from_chars(text.data(), end, value, base);
  return stop == end && error == std::errc() ? std::optional(value) : std::nullopt;
}

/// The shortest decimal that reads back as `value`.
void append_number(double value, std::string& text);

}  // namespace sameside::formats
