// A file of shapes in any format, told by its content. Bad input throws a ReadError.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/obj.hpp"
#include "formats/properties.hpp"
#include "formats/shapes.hpp"
#include "sameside/io.hpp"

namespace sameside::formats {

using io::CoordinateSystem;
using io::ShapeOptions;

struct ShapeFile {
  /// One a feature, picked or not.
  std::vector<Shape> shapes{};
  /// Without the file's name. They include the count of geometries that are not polygons.
  std::vector<std::string> warnings{};
  /// What a .prj, an SRID or GeoJSON's "crs" states.
  CoordinateSystem coordinate_system = CoordinateSystem::unknown;
  /// Whether the shapes are the faces of a mesh, seen from above.
  bool is_mesh = false;
  /// Whether holes are told from shells only by their winding, as in a Shapefile.
  bool has_wound_rings = false;
  /// The system that the file states, as PROJ takes it, or else nothing.
  std::string crs{};
  /// Its format or its columns' names say WGS 84, which holds if its numbers are in range.
  bool implies_degrees = false;
  bool has_spherical_edges = false;
};

/// For a Shapefile, `path` may also be one of its other files, its stem, or a folder with just one.
ShapeFile read_shape_file(const std::filesystem::path& path, const ShapeOptions& options = {});

/// The same for a file's bytes. Opens nothing, so a Shapefile has no properties.
ShapeFile parse_shape_file(std::string_view bytes, std::string_view source_name,
                           const ShapeOptions& options = {});

/// A CSV with a column of geometries, or nothing for text that is no table. The other columns
/// become properties; without a header they are column1, column2 and so on. `wanted_column` may be
/// empty.
std::optional<ShapeFile> parse_shape_table(Source source, std::string_view wanted_column);

ShapeFile parse_vertex_table(Source source);

/// Picks the features, and adds the warnings that all formats share.
ShapeFile finished(ShapeFile file, std::string_view source_name, const ShapeOptions& options);

/// Every file that `read_shape_file(path)` may read: a Shapefile is several.
std::vector<std::filesystem::path> shape_file_parts(const std::filesystem::path& path);

/// An OBJ file.
Mesh read_mesh_file(const std::filesystem::path& path);
Mesh parse_mesh_file(std::string_view bytes, std::string_view source_name);

}  // namespace sameside::formats
