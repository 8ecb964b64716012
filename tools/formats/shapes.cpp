#include "formats/shapes.hpp"

#include <string>

#include "formats/text.hpp"
#include "formats/text_file.hpp"

namespace sameside::formats {

std::vector<Shape> read_shapes(const std::filesystem::path& path) {
  const std::string text = read_text_file(path);
  const std::string_view content = trimmed(without_byte_order_mark(text));
  const bool is_json = content.starts_with('{') || content.starts_with('[');
  return is_json ? parse_geojson(text, path.string()) : parse_wkt(text, path.string());
}

}  // namespace sameside::formats
