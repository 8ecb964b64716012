#include "cli/inputs.hpp"

#include "cli/output.hpp"
#include "formats/advice.hpp"
#include "formats/shape_file.hpp"

namespace sameside::cli {

std::vector<std::string> polygon_paths(const PolygonArguments& arguments) {
  std::vector<std::string> paths;
  for (const auto& part : formats::shape_file_parts(arguments.polygons_path)) {
    paths.push_back(part.string());
  }
  return paths;
}

std::vector<std::string> input_paths(const QueryArguments& arguments) {
  std::vector<std::string> paths = polygon_paths(arguments);
  paths.insert(paths.begin(), arguments.reads_standard_input() ? "-" : arguments.points_path);
  return paths;
}

PolygonSet build_set(const formats::PolygonColumns& columns, const BuildOptions& options) {
  return require(PolygonSet::build(points(columns.x, columns.y), columns.ring_offsets,
                                   columns.polygon_offsets, options));
}

Polygon build_polygon(const formats::PolygonColumns& columns, std::size_t index,
                      const BuildOptions& options) {
  const std::uint64_t* const rings = columns.ring_offsets.data();
  std::vector<std::uint64_t> offsets(rings + columns.polygon_offsets[index],
                                     rings + columns.polygon_offsets[index + 1] + 1);
  const std::uint64_t first = offsets.front();
  for (std::uint64_t& offset : offsets) offset -= first;
  return require(
      Polygon::build(points(columns.x, columns.y).slice(first, offsets.back()), offsets, options));
}

PolygonsFile::PolygonsFile(const PolygonArguments& arguments, bool needs_properties)
    : path_(arguments.polygons_path),
      options_{.edge_tree = false, .threads = Threads(arguments.threads)} {
  SavedFile::is_at(path_) ? load(arguments, needs_properties) : read(arguments);
  options_.fill_rule = arguments.fill.value_or(options_.fill_rule);
  if (features_.of_polygon.empty())
    warnings_.emplace_back("there are no polygons, so every point is outside");
}

void PolygonsFile::read(const PolygonArguments& arguments) {
  formats::ShapeFile file = formats::read_shape_file(path_, arguments.shape_options);
  const formats::PolygonColumns& columns = columns_.emplace(formats::polygon_columns(file.shapes));
  features_ = {columns.feature, {}, std::move(file.shapes)};
  for (const formats::Shape& shape : features_.shapes) features_.picked.push_back(shape.picked);
  warnings_ = std::move(file.warnings);
  if (const UpAxis up = arguments.shape_options.up; file.is_mesh && up != UpAxis::z)
    third_axis_ = up == UpAxis::y ? formats::ThirdAxis::replaces_y : formats::ThirdAxis::replaces_x;
  if (file.coordinate_system == formats::CoordinateSystem::projected) return;
  if (const auto warning = formats::long_edge_warning(columns.x, columns.y, columns.ring_offsets)) {
    warnings_.push_back(*warning);
  }
}

void PolygonsFile::load(const PolygonArguments& arguments, bool needs_properties) {
  const std::vector<io::Condition>& where = arguments.shape_options.where;
  saved_ = std::make_shared<const SavedFile>(path_, options_.threads);
  if (arguments.shape_options.up != io::ShapeOptions().up ||
      !arguments.shape_options.geometry_column.empty())
    warnings_.emplace_back("--up and --geometry-column have no effect on a saved shape");
  options_.fill_rule = saved_->fill_rule();
  features_ = from_metadata(saved_->metadata(), saved_->polygon_count(),
                            needs_properties || !where.empty());
  if (where.empty()) return;

  auto& [of_polygon, picked, shapes] = features_;
  for (std::size_t i = 0; i < shapes.size(); ++i) shapes[i].picked = picked[i];
  for (std::string& warning : formats::pick(shapes, where, path_))
    warnings_.push_back(std::move(warning));
  for (std::size_t i = 0; i < shapes.size(); ++i) picked[i] = shapes[i].picked;
  formats::PolygonColumns& columns = columns_.emplace();
  for (std::size_t i = 0; i < of_polygon.size(); ++i) {
    if (!picked[of_polygon[i]]) continue;
    saved_->copy_polygon(i, columns);
    columns.feature.push_back(of_polygon[i]);
  }
  of_polygon = columns.feature;
  saved_.reset();
}

const formats::PolygonColumns& PolygonsFile::columns() const {
  if (columns_) return *columns_;
  formats::PolygonColumns& columns = columns_.emplace();
  for (std::size_t i = 0; i < saved_->polygon_count(); ++i) saved_->copy_polygon(i, columns);
  columns.feature = features_.of_polygon;
  return columns;
}

formats::Extent PolygonsFile::extent() const {
  return saved_ ? saved_->extent() : formats::extent_of(columns().x, columns().y);
}

std::shared_ptr<const PolygonSet> PolygonsFile::set(const BuildOptions& options) const {
  if (saved_ && saved_->set_for(options) != nullptr) return {saved_, saved_->set_for(options)};
  return std::make_shared<const PolygonSet>(build_set(columns(), options));
}

std::shared_ptr<const Polygon> PolygonsFile::only_polygon(const BuildOptions& options) const {
  if (features_.of_polygon.size() != 1 || (saved_ && saved_->set_for(options) != nullptr))
    return nullptr;
  if (saved_ && saved_->polygon_for(options) != nullptr)
    return {saved_, saved_->polygon_for(options)};
  return std::make_shared<const Polygon>(build_polygon(columns(), 0, options));
}

void PolygonsFile::warn_about_shapes() const {
  for (const std::string& warning : warnings_) warn(path_, warning);
}

}  // namespace sameside::cli
