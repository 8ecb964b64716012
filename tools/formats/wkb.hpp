// Well-known binary: ISO and PostGIS's EWKB, in either byte order. Z and M are dropped. Bad input
// throws a ReadError that names the byte at fault, counted from 0.
#pragma once

#include <string_view>
#include <vector>

#include "formats/shapes.hpp"

namespace sameside::formats {

/// Exactly one geometry.
Shape parse_wkb(std::string_view bytes, std::string_view source_name);

/// One geometry or several, end to end.
std::vector<Shape> parse_wkb_sequence(std::string_view bytes, std::string_view source_name);

struct WkbPoint {
  double x = 0;
  double y = 0;
};

/// Exactly one POINT. An empty one is NaN, and so is an empty collection.
WkbPoint parse_wkb_point(std::string_view bytes, std::string_view source_name);

}  // namespace sameside::formats
