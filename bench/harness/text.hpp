// Numbers as text.
#pragma once

#include <cstddef>
#include <string>

namespace sameside::bench {

/// The fewest digits that read back as the same number.
std::string shortest(double value);
/// About three significant digits, never with an exponent.
std::string rounded(double value);
/// With commas between the thousands.
std::string grouped(std::size_t value);

}  // namespace sameside::bench
