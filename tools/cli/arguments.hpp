#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "formats/point_table.hpp"
#include "formats/properties.hpp"
#include "sameside/locate.hpp"
#include "sameside/up_axis.hpp"

namespace sameside::cli {

/// What every command that tests points against polygons is given.
struct QueryArguments {
  std::string polygons_path;
  std::vector<formats::Condition> where;
  std::string geometry_column;
  UpAxis up = UpAxis::y;
  FillRule fill = FillRule::even_odd;

  /// Empty, or "-", for standard input.
  std::string points_path;
  formats::PointOptions point_options;
  /// 0 means all cores.
  unsigned threads = 0;

  [[nodiscard]] bool reads_standard_input() const {
    return points_path.empty() || points_path == "-";
  }
};

/// When a feature holds a point.
struct Rules {
  std::optional<BoundaryRule> boundary;
  /// A margin.
  std::optional<double> within;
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
};

/// The arguments are at fault, not the files.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace sameside::cli
