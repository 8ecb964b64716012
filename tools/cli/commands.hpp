// The commands, and what each is given.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "formats/point_table.hpp"
#include "sameside/io.hpp"
#include "sameside/locate.hpp"

namespace sameside::cli {

/// The first two are those of `FillRule`. The last makes each part of a multipolygon a polygon of
/// its own.
enum class Fill : std::uint8_t { even_odd, non_zero, unite };

/// What every command that reads polygons is given.
struct PolygonArguments {
  std::string polygons_path;
  io::ShapeOptions shape_options;
  /// Without it: a saved shape's own rule, or else even-odd.
  std::optional<Fill> fill;
  /// Without it: a saved shape's own, or what the file declares, or else the plane.
  std::optional<Surface> surface;
  std::optional<std::string> layer, shapes_crs;
  /// 0 means all cores.
  unsigned threads = 0;
};

/// What every command that tests points against them is given.
struct QueryArguments : PolygonArguments {
  /// Empty, or "-", for standard input.
  std::string points_path;
  formats::PointOptions point_options;
  std::optional<std::string> points_layer, points_crs;

  [[nodiscard]] bool reads_standard_input() const {
    return points_path.empty() || points_path == "-";
  }
};

/// When a feature holds a point.
struct Rules {
  std::optional<BoundaryRule> boundary;
  /// A margin, in metres if it was given with a unit.
  std::optional<double> within;
  bool has_unit = false;
};

enum class Keep : std::uint8_t { all, inside, outside };

/// What every command that writes a table is given.
struct TableArguments {
  QueryArguments query;
  Rules rules;
  Keep keep = Keep::all;
  bool count = false;
  /// Empty, or "-", for standard output.
  std::string output_path;
  /// For `join`: the property that names a feature in place of its index, and whether every match
  /// gets a row.
  std::optional<std::string> id;
  bool all = false;
  /// For `join`: properties to add under their own names, and whether to add the nearest feature.
  std::vector<std::string> columns;
  bool nearest = false;
  /// For `locate` and `distance`: the shape is a closed mesh, and the points are in space.
  bool solid = false;
};

enum class Colouring : std::uint8_t { location, zone, count };

/// The flags' values as they were typed.
struct PlotArguments {
  /// Without a path of points, there are none.
  QueryArguments query;
  std::string output_path;
  std::optional<std::string> view, size, title, cells;
  Colouring colouring = Colouring::location;
};

struct IndexArguments {
  PolygonArguments polygons;
  std::string output_path;
};

/// The arguments are at fault, not the files.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Each writes the rows of the points file with one more column, or else counts.
void run_locate(const TableArguments& arguments);
void run_join(const TableArguments& arguments);
void run_distance(const TableArguments& arguments);

void run_plot(const PlotArguments& arguments);
void run_index(const IndexArguments& arguments);

}  // namespace sameside::cli
