#include "formats/shape_file.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <system_error>

#include "formats/geometry_types.hpp"
#include "formats/shapefile.hpp"
#include "formats/text.hpp"
#include "formats/text_decoder.hpp"
#include "formats/text_file.hpp"
#include "formats/wkb.hpp"

namespace sameside::formats {
namespace {

namespace fs = std::filesystem;

/// The files beside a .shp, in the order of ShapefileParts.
constexpr std::array sidecar_extensions{".shx", ".dbf", ".cpg", ".prj", ".cst"};

/// Only the codes in common use. The command asks PROJ about the others.
CoordinateSystem system_of_srid(std::int32_t srid) {
  for (const std::int32_t code : {4167, 4258, 4267, 4269, 4283, 4326, 4490, 4612, 4617, 4674, 4979,
                                  6668, 7844, 20033, 20040, 20041, 20045, 20046}) {
    if (srid == code) return CoordinateSystem::geographic;
  }
  const bool is_projected =
      (srid >= 2000 && srid < 3800) || srid == 3857 || (srid >= 20000 && srid < 33000);
  return is_projected ? CoordinateSystem::projected : CoordinateSystem::unknown;
}

void require_known_format(std::string_view start, std::string_view source_name) {
  if (begins_like_shapefile(start) || leading_wkb_type(start) != nullptr) return;
  require_text(start, source_name);
}

/// Wide text is decoded into `storage`, and other text is not copied.
std::string_view as_text(std::string_view bytes, std::string_view source_name,
                         std::string& storage) {
  require_text(bytes, source_name);
  if (wide_encoding(bytes).empty()) return bytes;
  return storage = decoded_text(std::string(bytes), source_name);
}

/// Text that begins with WKT, but is not WKT throughout, may be a table without a header.
ShapeFile parse_wkt_or_table(std::string_view text, std::string_view source_name,
                             const ShapeOptions& options) {
  std::string_view content = trimmed(without_byte_order_mark(text));
  const bool begins_with_wkt = leading_wkt_type(content) != nullptr;
  const std::string_view line = take_line(content);
  if (begins_with_wkt) {
    try {
      return {parse_wkt(text, source_name)};
    } catch (const ReadError&) {
      const bool is_whole = std::ranges::count(line, '(') == std::ranges::count(line, ')');
      const bool has_label = line.find_first_not_of("); \t", line.rfind(')')) != line.npos ||
                             line.find(")\t") != line.npos;
      if (!is_whole || !has_label) throw;
    }
  }
  std::optional<ShapeFile> table = parse_shape_table({text, source_name}, options.geometry_column);
  if (table) return std::move(*table);
  if (line.find('(') == line.npos) {
    Source{text, source_name}.fail(
        line.data(), "expected a WKT geometry such as POLYGON, or GeoJSON, OBJ or a table, found " +
                         (line.empty() ? "an empty file" : excerpt(line)));
  }
  return {parse_wkt(text, source_name)};
}

ShapeFile parse_any(std::string_view bytes, std::string_view source_name,
                    const ShapeOptions& options) {
  if (begins_like_shapefile(bytes)) return parse_shapefile({.shp = {bytes, source_name}});
  if (leading_wkb_type(bytes) != nullptr) return {parse_wkb_sequence(bytes, source_name)};

  std::string storage;
  const std::string_view text = as_text(bytes, source_name, storage);
  if (begins_like_json(text))
    return {.shapes = parse_geojson(text, source_name), .implies_degrees = true};
  if (looks_like_obj(without_byte_order_mark(text))) {
    Mesh mesh = parse_obj(text, source_name);
    if (const std::optional<char> axis = other_level_axis(mesh, options.up)) {
      mesh.warnings.push_back(
          std::string("every face is seen edge-on, so no point is inside; if ") + *axis +
          " is up, give --up " + *axis);
    }
    return {.shapes = ground_shapes(mesh, options.up),
            .warnings = std::move(mesh.warnings),
            .is_mesh = true};
  }
  return parse_wkt_or_table(text, source_name, options);
}

template <class Test>
std::vector<fs::path> files_within(const fs::path& folder, const Test& test) {
  std::vector<fs::path> found;
  std::error_code error;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end;
       !error && entry != end; entry.increment(error)) {
    const fs::path name = entry->path().filename();
    if (test(name)) found.push_back(folder / name);
  }
  std::sort(found.begin(), found.end());
  return found;
}

/// Files from Windows may differ from their siblings in case. Empty if there is none.
fs::path sibling(const fs::path& stem, const char* extension) {
  fs::path exact = fs::path(stem).concat(extension);
  if (std::error_code error; fs::exists(exact, error)) return exact;
  const std::vector<fs::path> alike = files_within(stem.parent_path(), [&](const fs::path& name) {
    return equal_ignoring_case(name.string(), exact.filename().string());
  });
  return alike.empty() ? fs::path() : alike.front();
}

bool has_extension(const fs::path& path, std::string_view extension) {
  return equal_ignoring_case(path.extension().string(), extension);
}

/// The .shp that a sibling, a bare stem or a folder stands for, or else `path` itself.
fs::path main_file(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  fs::path shp;
  if (!fs::exists(status) || fs::is_directory(status)) {
    shp = sibling(path, ".shp");
  } else if (is_among(path.extension().string(), sidecar_extensions)) {
    shp = sibling(fs::path(path).replace_extension(), ".shp");
  }
  if (shp.empty() && fs::is_directory(status)) {
    const std::vector<fs::path> within = files_within(path, [](const fs::path& name) {
      return has_extension(name, ".shp") && !name.string().starts_with("._");
    });
    if (within.size() == 1) shp = within.front();
  }
  return shp.empty() ? path : shp;
}

ShapeFile read_shapefile(const fs::path& shp, const ShapefilePart& main) {
  std::array<std::string, sidecar_extensions.size()> bytes, names;
  for (std::size_t i = 0; i < names.size(); ++i) {
    names[i] = sibling(fs::path(shp).replace_extension(), sidecar_extensions[i]).string();
    if (!names[i].empty()) bytes[i] = read_file(names[i]);
  }
  const auto part = [&](std::size_t i) { return ShapefilePart{bytes[i], names[i]}; };
  const ShapefileParts parts{main, part(0), part(1), part(bytes[2].empty() ? 4 : 2), part(3)};
  ShapeFile file = parse_shapefile(parts);
  if (parts.dbf.bytes.empty()) {
    file.warnings.emplace_back("the .dbf is missing or empty, so the features have no properties");
  }
  return file;
}

}  // namespace

ShapeFile finished(ShapeFile file, std::string_view source_name, const ShapeOptions& options) {
  for (std::string& warning : pick(file.shapes, options.where, source_name)) {
    file.warnings.push_back(std::move(warning));
  }
  std::size_t skipped = 0;
  std::size_t vertices = 0;
  for (const Shape& shape : file.shapes) {
    skipped += shape.skipped_geometries;
    vertices += shape.x.size();
    if (file.crs.empty() && shape.srid > 0) file.crs = "EPSG:" + std::to_string(shape.srid);
    if (file.coordinate_system == CoordinateSystem::unknown) {
      file.coordinate_system = system_of_srid(shape.srid);
    }
  }
  if (vertices > max_vertices) throw ReadError(source_name, too_many_vertices());
  if (skipped > 0) {
    file.warnings.push_back("skipped " + counted(skipped, "geometry that is not a polygon",
                                                 "geometries that are not polygons"));
  }
  return file;
}

ShapeFile parse_shape_file(std::string_view bytes, std::string_view source_name,
                           const ShapeOptions& options) {
  require_size_within_limit(bytes.size(), source_name);
  return finished(parse_any(bytes, source_name, options), source_name, options);
}

ShapeFile read_shape_file(const fs::path& path, const ShapeOptions& options) {
  const fs::path main = main_file(path);
  const std::string name = main.string();
  if (std::error_code error;
      (has_extension(main, ".dbf") || has_extension(main, ".shx")) && fs::exists(main, error)) {
    throw ReadError(name, "this is a part of a Shapefile, but the .shp with its shapes is missing");
  }
  const std::string bytes = read_file(name, require_known_format);
  if (!begins_like_shapefile(bytes)) return parse_shape_file(bytes, name, options);
  return finished(read_shapefile(main, {bytes, name}), name, options);
}

std::vector<fs::path> shape_file_parts(const fs::path& path) {
  std::vector<fs::path> parts{main_file(path)};
  if (!has_extension(parts.front(), ".shp")) return parts;
  const fs::path stem = fs::path(parts.front()).replace_extension();
  for (const char* extension : sidecar_extensions) {
    if (const fs::path part = sibling(stem, extension); !part.empty()) parts.push_back(part);
  }
  return parts;
}

Mesh parse_mesh_file(std::string_view bytes, std::string_view source_name) {
  require_size_within_limit(bytes.size(), source_name);
  std::string storage;
  Mesh mesh = parse_obj(as_text(bytes, source_name, storage), source_name);
  if (mesh.x.empty()) throw ReadError(source_name, "expected an OBJ file, but no line is a vertex");
  return mesh;
}

Mesh read_mesh_file(const fs::path& path) {
  return parse_mesh_file(read_file(path.string(), require_text), path.string());
}

std::vector<Shape> read_shapes(const std::string& path) { return read_shape_file(path).shapes; }

}  // namespace sameside::formats
