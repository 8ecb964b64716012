// ESRI Shapefiles, through shapelib. Bad input throws a ReadError.
#pragma once

#include <string_view>

#include "formats/shape_file.hpp"

namespace sameside::formats {

/// The bytes of one of a Shapefile's files, which are empty if it is missing, and its name.
struct ShapefilePart {
  std::string_view bytes{};
  std::string_view name{};
};

struct ShapefileParts {
  ShapefilePart shp{}, shx{}, dbf{}, cpg{}, prj{};
};

bool begins_like_shapefile(std::string_view bytes);

/// Only the .shp is needed. A deleted record keeps its index, and has no rings and no properties.
ShapeFile parse_shapefile(const ShapefileParts& parts);

/// Gives each shape the properties of its record in the .dbf, in UTF-8, and empties the deleted.
void add_dbf_properties(const ShapefileParts& parts, ShapeFile& file);

}  // namespace sameside::formats
