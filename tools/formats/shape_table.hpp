// Geometries in a column of a CSV, as WKT or hex WKB. A bare list of them is a table of one column.
#pragma once

#include <optional>
#include <string_view>

#include "formats/shape_file.hpp"
#include "formats/text.hpp"

namespace sameside::formats {

/// The other columns become properties; without a header they are column1, column2 and so on.
/// `wanted_column` may be empty. Returns nothing for text that is no table, and throws a ReadError
/// for a bad one.
std::optional<ShapeFile> parse_shape_table(Source source, std::string_view wanted_column);

}  // namespace sameside::formats
