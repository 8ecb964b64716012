// A file of shapes in any format, told by its content. Bad input throws a ReadError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "formats/obj.hpp"
#include "formats/properties.hpp"
#include "formats/shapes.hpp"
#include "sameside/up_axis.hpp"

namespace sameside::formats {

struct ShapeOptions {
  /// See `pick`.
  std::vector<Condition> where{};
  /// An OBJ face becomes a polygon on the ground plane of this axis.
  UpAxis up = UpAxis::y;
  /// The column of a CSV that holds the geometries. If empty, it is found by name or content.
  std::string geometry_column{};
};

enum class CoordinateSystem : std::uint8_t { unknown, geographic, projected };

struct ShapeFile {
  /// One a feature, picked or not.
  std::vector<Shape> shapes{};
  /// Without the file's name. They include the count of geometries that are not polygons.
  std::vector<std::string> warnings{};
  /// What a .prj, an SRID or GeoJSON's "crs" states.
  CoordinateSystem coordinate_system = CoordinateSystem::unknown;
};

/// For a Shapefile, `path` may also be one of its other files, its stem, or a folder with just one.
ShapeFile read_shape_file(const std::filesystem::path& path, const ShapeOptions& options = {});

/// The same for a file's bytes. Opens nothing, so a Shapefile has no properties.
ShapeFile parse_shape_file(std::string_view bytes, std::string_view source_name,
                           const ShapeOptions& options = {});

/// Every file that `read_shape_file(path)` may read: a Shapefile is several.
std::vector<std::filesystem::path> shape_file_parts(const std::filesystem::path& path);

/// An OBJ file.
Mesh read_mesh_file(const std::filesystem::path& path);
Mesh parse_mesh_file(std::string_view bytes, std::string_view source_name);

}  // namespace sameside::formats
