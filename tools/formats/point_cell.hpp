// A whole point in one cell: WKT, WKB in hex, or two numbers such as "37.8, -115.9".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sameside::formats {

/// Which of two numbers comes first, as a column's name tells.
enum class PairOrder : std::uint8_t { unknown, x_first, y_first };
PairOrder order_in_name(std::string_view name);

struct PointCell {
  /// Nothing for an empty or null point.
  std::optional<double> x{}, y{};
  /// What is wrong with it, if anything.
  std::string fault{};
  /// The code of the coordinate system in EWKT, or 0.
  std::int32_t srid = 0;
};

PointCell parse_point_cell(std::string_view cell, PairOrder order);

}  // namespace sameside::formats
