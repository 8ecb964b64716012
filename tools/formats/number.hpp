#pragma once

#include <optional>
#include <string_view>

namespace sameside::formats {

/// The double nearest to a decimal number, whatever the locale, or nothing if `text` is not wholly
/// one. Takes a leading plus, "nan" and "inf". A number too large for a double gives an infinity.
std::optional<double> parse_number(std::string_view text);

}  // namespace sameside::formats
