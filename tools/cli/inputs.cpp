#include "cli/inputs.hpp"

#include <algorithm>

#include "cli/output.hpp"
#include "cli/parts.hpp"
#include "formats/advice.hpp"
#include "formats/number.hpp"
#include "gis/files.hpp"
#include "gis/systems.hpp"
#include "sameside/locate.hpp"

namespace sameside::cli {

bool is_wgs84(std::string_view crs) {
  return formats::is_among(crs, {wgs84, "4326", "OGC:CRS84"}) ||
         crs.starts_with(R"(GEOGCS["GCS_WGS_1984")") || crs.starts_with(R"(GEOGCS["WGS 84")") ||
         crs.starts_with(R"(GEOGCRS["WGS 84")");
}

std::string checked_system(const std::string& crs, const char* flag) {
  try {
    if (!is_wgs84(crs)) gis::describe(crs);
  } catch (const gis::SystemError& error) {
    throw UsageError(std::string(flag) + ": " + error.what());
  }
  return crs;
}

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
  if (arguments.fill && arguments.fill != Fill::unite)
    options_.fill_rule = static_cast<FillRule>(*arguments.fill);
  if (features_.of_polygon.empty())
    warnings_.emplace_back("there are no polygons, so every point is outside");
  if (arguments.shapes_crs) features_.crs = checked_system(*arguments.shapes_crs, "--shapes-crs");
  options_.surface = arguments.surface.value_or(options_.surface);
  may_advise_surface_ = !arguments.surface && options_.surface == Surface::plane;
  if (options_.surface != Surface::plane) {
    if (!saved_ || saved_->surface() != options_.surface) check_vertices();
    if (features_.crs.empty()) features_.crs = wgs84;
  }
  if (!may_advise_surface_ || saved_) return;
  const auto warning =
      formats::long_edge_warning(columns().x, columns().y, columns().ring_offsets, surface_option);
  if (warning && (features_.crs.empty() || is_geographic())) warnings_.push_back(*warning);
}

bool PolygonsFile::is_geographic() const {
  const std::string& crs = features_.crs;
  if (crs.empty() || is_wgs84(crs)) return !crs.empty();
  try {
    return gis::describe(crs).is_geographic;
  } catch (const gis::SystemError&) {
    return crs.find("PROJC") == crs.npos && formats::is_like_degrees(extent());
  }
}

void PolygonsFile::check_vertices() const {
  if (!features_.crs.empty() && !is_geographic())
    throw UsageError(
        path_ + ": --surface needs longitudes and latitudes, but these polygons are projected");
  const formats::PolygonColumns& all = columns();
  const Result<Polygon> built =
      Polygon::build(points(all.x, all.y), all.ring_offsets,
                     {.index = IndexKind::none, .edge_tree = false, .surface = options_.surface});
  if (built || built.error().index() >= all.x.size()) return;
  std::string place = "at (";
  formats::append_number(all.x[built.error().index()], place);
  formats::append_number(all.y[built.error().index()], place += ", ");
  throw formats::ReadError(path_, place + "), " + built.error().message());
}

Rules PolygonsFile::in_own_units(Rules rules) const {
  if (!rules.within || !rules.has_unit || options_.surface != Surface::plane) return rules;
  const std::optional<double> unit = features_.crs.empty() || is_geographic()
                                         ? std::nullopt
                                         : gis::describe(features_.crs).metres_per_unit;
  if (!unit)
    throw UsageError(
        "--within has a unit, so give --surface lonlat for degrees, or --shapes-crs for projected "
        "polygons");
  *rules.within /= *unit;
  return rules;
}

void PolygonsFile::advise_on_distances(bool has_points_in_degrees) const {
  if (may_advise_surface_ && formats::is_like_degrees(extent()) &&
      (features_.crs.empty() ? has_points_in_degrees : is_geographic()))
    warn_once_about_surface(
        path_,
        std::string("distances and margins are in degrees; for metres, give ") + surface_option);
}

void PolygonsFile::read(const PolygonArguments& arguments) {
  formats::ShapeFile file =
      gis::read_shapes(path_, arguments.shape_options, {arguments.layer, "--layer"});
  warnings_ = std::move(file.warnings);
  if (arguments.fill == Fill::unite) {
    std::ranges::for_each(file.shapes, unite_parts);
    if (file.has_wound_rings) options_.fill_rule = FillRule::non_zero;
  } else if (const auto feature =
                 arguments.fill ? std::nullopt : first_with_overlapping_parts(file.shapes)) {
    warnings_.push_back(
        "parts of feature " + std::to_string(*feature) +
        " overlap, and points in two of them are outside; --fill union unites them");
  }
  const formats::PolygonColumns& columns = columns_.emplace(formats::polygon_columns(file.shapes));
  features_ = {columns.feature, {}, std::move(file.shapes), std::move(file.crs)};
  for (const formats::Shape& shape : features_.shapes) features_.picked.push_back(shape.picked);
  if (features_.crs.empty() && file.implies_degrees && formats::is_like_degrees(extent()))
    features_.crs = wgs84;
  if (file.has_spherical_edges) options_.surface = Surface::sphere;
  if (const UpAxis up = arguments.shape_options.up; file.is_mesh && up != UpAxis::z)
    third_axis_ = up == UpAxis::y ? formats::ThirdAxis::replaces_y : formats::ThirdAxis::replaces_x;
}

void PolygonsFile::load(const PolygonArguments& arguments, bool needs_properties) {
  const std::vector<io::Condition>& where = arguments.shape_options.where;
  saved_ = std::make_shared<const SavedFile>(path_, options_.threads);
  if (arguments.shape_options.up != io::ShapeOptions().up ||
      !arguments.shape_options.geometry_column.empty())
    warnings_.emplace_back("--up and --geometry-column have no effect on a saved shape");
  if (arguments.layer || arguments.fill == Fill::unite)
    throw UsageError("--layer and --fill union apply when a shape is saved, not when it is used");
  options_.fill_rule = saved_->fill_rule();
  options_.surface = saved_->surface();
  features_ = from_metadata(saved_->metadata(), saved_->polygon_count(),
                            needs_properties || !where.empty());
  if (where.empty()) return;

  auto& [of_polygon, picked, shapes, crs] = features_;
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
  if (saved_ && saved_->set_for(options) != nullptr)
    return last_set_ = {saved_, saved_->set_for(options)};
  return last_set_ = std::make_shared<const PolygonSet>(build_set(columns(), options));
}

std::shared_ptr<const Polygon> PolygonsFile::only_polygon(const BuildOptions& options) const {
  if (features_.of_polygon.size() != 1 || (saved_ && saved_->set_for(options) != nullptr))
    return nullptr;
  if (saved_ && saved_->polygon_for(options) != nullptr)
    return last_polygon_ = {saved_, saved_->polygon_for(options)};
  return last_polygon_ = std::make_shared<const Polygon>(build_polygon(columns(), 0, options));
}

std::size_t PolygonsFile::count_held(const Points2<double>& batch) const {
  if (last_polygon_) return require(count(batch, *last_polygon_));
  if (!last_set_) return 0;
  std::vector<std::int32_t> found(batch.size());
  require(find(batch, *last_set_, found));
  return found.size() - static_cast<std::size_t>(std::ranges::count(found, -1));
}

void PolygonsFile::warn_about_shapes() const {
  for (const std::string& warning : warnings_) warn_once_about_surface(path_, warning);
}

}  // namespace sameside::cli
