// One geometry in a cell of a table: WKT, GeoJSON, or WKB in hex with or without the prefix \x or
// 0x.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/geometry_types.hpp"
#include "formats/shapes.hpp"
#include "formats/text.hpp"

namespace sameside::formats {

/// The type of the geometry that a trimmed cell begins like, or null.
const GeometryType* leading_type(std::string_view cell);

/// Whether such a cell also ends like a geometry, which it does not if it was cut in a wrong place.
bool ends_like_geometry(std::string_view cell);

/// As far as the cell is hex.
std::string bytes_of_hex(std::string_view cell);

/// Empty, or one of the words that programs write for a missing value.
bool is_null_cell(std::string_view cell);

/// Throws a ReadError for all but one geometry or a null.
Shape parse_geometry_cell(Source cell);

/// The cells of a row, trimmed, with the pieces of any WKT that lacks its quotes joined again.
std::vector<std::string_view> rejoined_cells(std::string_view row,
                                             std::span<const std::string_view> cells);

}  // namespace sameside::formats
