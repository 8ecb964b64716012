#include "formats/point_cell.hpp"

#include <algorithm>
#include <cmath>

#include "formats/angle.hpp"
#include "formats/geometry_cell.hpp"
#include "formats/number.hpp"
#include "formats/read_error.hpp"
#include "formats/wkb.hpp"

namespace sameside::formats {
namespace {

PointCell no_point(std::string_view cell, const char* cause = ", which is not a point") {
  return {.fault = "the cell is " + excerpt(cell) + cause};
}

PointCell parse_geometry(std::string_view cell, const GeometryType& type) {
  if (leading_wkt_type(cell) == nullptr) {
    try {
      const auto [x, y] = parse_wkb_point(bytes_of_hex(cell), "");
      return std::isnan(x) ? PointCell{} : PointCell{x, y};
    } catch (const ReadError&) {
      return no_point(cell);
    }
  }
  const std::size_t open = cell.find('(');
  if (open == cell.npos) return {};
  if (type.name != "POINT" || !cell.ends_with(')')) return no_point(cell);
  std::string_view numbers = cell.substr(open + 1, cell.size() - open - 2);
  PointCell point{parse_number(take_word(numbers)), parse_number(take_word(numbers))};
  if (begins_with_srid(cell))
    point.srid = parse_integer<std::int32_t>(cell.substr(5, cell.find(';') - 5)).value_or(0);
  return point.x && point.y ? point : no_point(cell);
}

std::optional<Angle> parse_half(std::string_view text) {
  const std::optional<double> number = parse_number(trimmed(text));
  return number ? Angle{*number, {}} : parse_angle(text);
}

}  // namespace

PairOrder order_in_name(std::string_view name) {
  std::string letters;
  for (const char c : name) {
    if ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') letters += static_cast<char>(c | 0x20);
  }
  const std::size_t lat = letters.find("lat"),
                    lon = std::min(letters.find("lon"), letters.find("lng"));
  if (lat != letters.npos && lon != letters.npos)
    return lat < lon ? PairOrder::y_first : PairOrder::x_first;
  return letters == "xy"   ? PairOrder::x_first
         : letters == "yx" ? PairOrder::y_first
                           : PairOrder::unknown;
}

PointCell parse_point_cell(std::string_view cell, PairOrder order) {
  cell = trimmed(cell);
  if (is_null_cell(cell)) return {};
  if (const GeometryType* type = leading_type(cell)) return parse_geometry(cell, *type);
  std::string_view pair = cell;
  if ((pair.starts_with('(') && pair.ends_with(')')) ||
      (pair.starts_with('[') && pair.ends_with(']')))
    pair = trimmed(pair.substr(1, pair.size() - 2));
  if (pair.size() > 200) return no_point(cell);
  // A comma may also be a decimal mark, so the likeliest separators go first.
  for (const std::string_view separator : {";", "/", ", ", ",", " "}) {
    for (std::size_t at = pair.find(separator); at != pair.npos;
         at = pair.find(separator, at + 1)) {
      const std::optional<Angle> first = parse_half(pair.substr(0, at)),
                                 second = parse_half(pair.substr(at + separator.size()));
      if (!first || !second || first->axis.has_value() != second->axis.has_value() ||
          (first->axis && first->axis == second->axis))
        continue;
      if (!first->axis && order == PairOrder::unknown)
        return no_point(
            cell,
            ", but nothing says which number is the latitude; name the column lat_lon or lon_lat");
      const bool is_x_first = first->axis ? first->axis == 0U : order == PairOrder::x_first;
      return is_x_first ? PointCell{first->degrees, second->degrees}
                        : PointCell{second->degrees, first->degrees};
    }
  }
  return no_point(cell);
}

}  // namespace sameside::formats
