#include "cli/inputs.hpp"

#include "cli/output.hpp"
#include "formats/advice.hpp"

namespace sameside::cli {

std::vector<std::string> input_paths(const QueryArguments& arguments) {
  std::vector<std::string> paths{arguments.reads_standard_input() ? "-" : arguments.points_path};
  for (const auto& part : formats::shape_file_parts(arguments.polygons_path)) {
    paths.push_back(part.string());
  }
  return paths;
}

PolygonsFile::PolygonsFile(const QueryArguments& arguments)
    : ShapeFile(formats::read_shape_file(arguments.polygons_path, arguments.shape_options)),
      path(arguments.polygons_path),
      columns(formats::polygon_columns(shapes)) {
  if (columns.feature.empty())
    warnings.emplace_back("there are no polygons, so every point is outside");
  if (coordinate_system == formats::CoordinateSystem::projected) return;
  if (const auto warning = formats::long_edge_warning(columns.x, columns.y, columns.ring_offsets)) {
    warnings.push_back(*warning);
  }
}

PolygonSet PolygonsFile::build_set(const BuildOptions& options) const {
  return require(PolygonSet::build(points(columns.x, columns.y), columns.ring_offsets,
                                   columns.polygon_offsets, options));
}

Polygon PolygonsFile::build_polygon(std::size_t index, const BuildOptions& options) const {
  const std::uint64_t* const rings = columns.ring_offsets.data();
  std::vector<std::uint64_t> offsets(rings + columns.polygon_offsets[index],
                                     rings + columns.polygon_offsets[index + 1] + 1);
  const std::uint64_t first = offsets.front();
  for (std::uint64_t& offset : offsets) offset -= first;
  return require(
      Polygon::build(points(columns.x, columns.y).slice(first, offsets.back()), offsets, options));
}

void PolygonsFile::warn_about_shapes() const {
  for (const std::string& warning : warnings) warn(path, warning);
}

}  // namespace sameside::cli
