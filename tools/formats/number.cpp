#include "formats/number.hpp"

#include <clocale>
#include <cstdlib>
#include <string>

namespace sameside::formats {

double parse_out_of_range(std::string_view text) {
  static const locale_t c_locale = newlocale(LC_ALL_MASK, "C", nullptr);
  return strtod_l(std::string(text).c_str(), nullptr, c_locale);
}

}  // namespace sameside::formats
