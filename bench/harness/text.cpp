#include "harness/text.hpp"

#include <array>
#include <charconv>
#include <iomanip>
#include <sstream>

namespace sameside::bench {

std::string shortest(double value) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

std::string rounded(double value) {
  int decimals = 0;
  for (double scaled = value; scaled > 0 && scaled < 100 && decimals < 6; scaled *= 10) ++decimals;
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << value;
  return text.str();
}

std::string grouped(std::size_t value) {
  std::string text = std::to_string(value);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

}  // namespace sameside::bench
