// The polygons of a query, and the files that it reads.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands.hpp"
#include "cli/features.hpp"
#include "cli/saved_file.hpp"
#include "sameside/polygon_set.hpp"

namespace sameside::cli {

template <class T>
T require(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

inline constexpr const char* wgs84 = "EPSG:4326";
inline constexpr const char* surface_option = "--surface lonlat";

/// Tells the usual spellings without loading PROJ.
bool is_wgs84(std::string_view crs);
/// Returns the value of that flag, or throws a UsageError unless PROJ knows it.
std::string checked_system(const std::string& crs, const char* flag);

/// What an Output may not be.
std::vector<std::string> polygon_paths(const PolygonArguments& arguments);
std::vector<std::string> input_paths(const QueryArguments& arguments);

PolygonSet build_set(const formats::PolygonColumns& columns, const BuildOptions& options);
Polygon build_polygon(const formats::PolygonColumns& columns, std::size_t index,
                      const BuildOptions& options);

/// Polygons in any format, or a saved shape. One thread at a time may use it.
class PolygonsFile {
 public:
  /// No polygons, for a job on a solid.
  PolygonsFile() : third_axis_(formats::ThirdAxis::required), columns_(std::in_place) {}
  explicit PolygonsFile(const PolygonArguments& arguments, bool needs_properties = false);

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] const Features& features() const { return features_; }
  [[nodiscard]] formats::Extent extent() const;
  [[nodiscard]] formats::ThirdAxis third_axis() const { return third_axis_; }
  /// From a saved shape they are copied at the first call.
  [[nodiscard]] const formats::PolygonColumns& columns() const;
  /// The fill rule, the surface and the threads, and no tree.
  [[nodiscard]] BuildOptions build_options() const { return options_; }

  /// The saved set if it will do, or else a new one.
  [[nodiscard]] std::shared_ptr<const PolygonSet> set(const BuildOptions& options) const;
  /// Likewise. It is null if there is not just one polygon, or if a saved set will do.
  [[nodiscard]] std::shared_ptr<const Polygon> only_polygon(const BuildOptions& options) const;

  /// How many of the points lie in the shape that was last given out, or 0 if there was none.
  [[nodiscard]] std::size_t count_held(const Points2<double>& batch) const;

  void warn_about_shapes() const;
  /// Whether a warning may suggest a surface, which it may unless one was chosen.
  [[nodiscard]] bool may_advise_surface() const { return may_advise_surface_; }
  /// The rules with their margin in the units of the distances.
  [[nodiscard]] Rules in_own_units(Rules rules) const;
  /// Warns if distances would be in degrees. `has_points_in_degrees` counts if the system is not
  /// known.
  void advise_on_distances(bool has_points_in_degrees) const;

 private:
  void read(const PolygonArguments& arguments);
  void load(const PolygonArguments& arguments, bool needs_properties);

  [[nodiscard]] bool is_geographic() const;
  void check_vertices() const;

  std::string path_;
  bool may_advise_surface_ = false;
  BuildOptions options_;
  Features features_;
  std::vector<std::string> warnings_;
  formats::ThirdAxis third_axis_ = formats::ThirdAxis::ignored;
  std::shared_ptr<const SavedFile> saved_;
  mutable std::optional<formats::PolygonColumns> columns_;
  mutable std::shared_ptr<const PolygonSet> last_set_;
  mutable std::shared_ptr<const Polygon> last_polygon_;
};

}  // namespace sameside::cli
