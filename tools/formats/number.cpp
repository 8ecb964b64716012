#include "formats/number.hpp"

#include <charconv>
#include <clocale>
#include <cstdlib>
#include <string>

namespace sameside::formats {
namespace {

// from_chars gives no value for an underflow or an overflow, and does not say which it met.
double parse_out_of_range(std::string_view text) {
  static const locale_t c_locale = newlocale(LC_ALL_MASK, "C", nullptr);
  return strtod_l(std::string(text).c_str(), nullptr, c_locale);
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  const char* const end = text.data() + text.size();
  double value = 0;
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (stop != end || error == std::errc::invalid_argument) return std::nullopt;
  return error == std::errc::result_out_of_range ? parse_out_of_range(text) : value;
}

}  // namespace sameside::formats
