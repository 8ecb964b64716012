// The geometry types of WKT and WKB, and what a reader of polygons does with each.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "formats/text.hpp"

namespace sameside::formats {

enum class GeometryKind { area, no_area, collection, unsupported };

struct GeometryType {
  std::string_view name;
  /// The number in WKB, or 0 if it has none.
  std::uint32_t code;
  GeometryKind kind;
  /// How many lists stand around a position. 3 also stands for any list of other geometries.
  int levels;

  [[nodiscard]] constexpr bool is_curved_surface() const { return code == 10 || code == 12; }
};

// Curved and 3D surfaces have an area, so to skip them would give wrong answers.
inline constexpr std::array geometry_types{
    GeometryType{"POINT", 1, GeometryKind::no_area, 0},
    GeometryType{"POLYGON", 3, GeometryKind::area, 2},
    GeometryType{"MULTIPOLYGON", 6, GeometryKind::area, 3},
    GeometryType{"TRIANGLE", 17, GeometryKind::area, 2},
    GeometryType{"GEOMETRYCOLLECTION", 7, GeometryKind::collection, 3},
    GeometryType{"MULTIPOINT", 4, GeometryKind::no_area, 3},
    GeometryType{"LINESTRING", 2, GeometryKind::no_area, 1},
    GeometryType{"LINEARRING", 0, GeometryKind::no_area, 1},
    GeometryType{"MULTILINESTRING", 5, GeometryKind::no_area, 3},
    GeometryType{"CIRCULARSTRING", 8, GeometryKind::no_area, 1},
    GeometryType{"COMPOUNDCURVE", 9, GeometryKind::no_area, 3},
    GeometryType{"MULTICURVE", 11, GeometryKind::no_area, 3},
    GeometryType{"CURVEPOLYGON", 10, GeometryKind::unsupported, 3},
    GeometryType{"MULTISURFACE", 12, GeometryKind::unsupported, 3},
    GeometryType{"POLYHEDRALSURFACE", 15, GeometryKind::unsupported, 3},
    GeometryType{"TIN", 16, GeometryKind::unsupported, 3},
};

/// The type whose byte order and number `bytes` begin with, as no text does, or null.
const GeometryType* leading_wkb_type(std::string_view bytes);
/// The type that `text` begins with, if a parenthesis or EMPTY follows its name, or null.
const GeometryType* leading_wkt_type(std::string_view text);

inline bool begins_with_srid(std::string_view text) {
  return equal_ignoring_case(text.substr(0, 5), "SRID=");
}

inline std::string unsupported_type(std::string_view name) {
  return std::string(name) + " is not supported; convert it to POLYGON or MULTIPOLYGON";
}

inline std::string nested_too_deep() {
  return "collections are nested more than " + std::to_string(max_nesting) + " deep";
}

}  // namespace sameside::formats
