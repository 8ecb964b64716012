#include "formats/number.hpp"

#include <array>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <string>

namespace sameside::formats {

double parse_out_of_range(std::string_view text) {
  static const locale_t c_locale = newlocale(LC_ALL_MASK, "C", nullptr);
  return strtod_l(std::string(text).c_str(), nullptr, c_locale);
}

void append_number(double value, std::string& text) {
  if (std::isnan(value)) {
    text += "nan";
    return;
  }
  // Left to itself, to_chars writes an easting of 500000 as 5e+05.
  const bool is_everyday = std::abs(value) >= 1e-4 && std::abs(value) < 1e15;
  std::array<char, 32> digits{};
  char* const first = digits.data();
  char* const end = first + digits.size();
  text.append(first, is_everyday ? std::to_chars(first, end, value, std::chars_format::fixed).ptr
                                 : std::to_chars(first, end, value).ptr);
}

}  // namespace sameside::formats
