#include "formats/shape_file.hpp"

#include "formats/text.hpp"
#include "formats/text_file.hpp"

namespace sameside::formats {

ShapeFile parse_shape_file(std::string_view bytes, std::string_view source_name,
                           const ShapeOptions& options) {
  const std::string_view content = trimmed(without_byte_order_mark(bytes));
  const bool is_json = content.starts_with('{') || content.starts_with('[');
  ShapeFile file{is_json ? parse_geojson(bytes, source_name) : parse_wkt(bytes, source_name)};
  file.warnings = pick(file.shapes, options.where, source_name);
  std::size_t skipped = 0;
  for (const Shape& shape : file.shapes) skipped += shape.skipped_geometries;
  if (skipped > 0) {
    file.warnings.push_back(
        "skipped " + std::to_string(skipped) +
        (skipped == 1 ? " geometry that is not a polygon" : " geometries that are not polygons"));
  }
  return file;
}

ShapeFile read_shape_file(const std::filesystem::path& path, const ShapeOptions& options) {
  return parse_shape_file(read_text_file(path), path.string(), options);
}

std::vector<std::filesystem::path> shape_file_parts(const std::filesystem::path& path) {
  return {path};
}

std::vector<Shape> read_shapes(const std::filesystem::path& path) {
  return read_shape_file(path).shapes;
}

}  // namespace sameside::formats
