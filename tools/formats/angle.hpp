// Degrees as people write them: 44°56'53"N, N 44 56.9 or 0.116W.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace sameside::formats {

struct Angle {
  double degrees;
  /// 0 for east or west, and 1 for north or south. Nothing without a letter.
  std::optional<std::size_t> axis;
};

/// Nothing unless a hemisphere's letter or a degree sign shows that it is an angle. Either decimal
/// mark will do.
std::optional<Angle> parse_angle(std::string_view text);

}  // namespace sameside::formats
