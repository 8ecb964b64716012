#pragma once

#include <optional>
#include <string>

#include "cli/arguments.hpp"

namespace sameside::cli {

/// The flags' values as they were typed.
struct PlotArguments {
  /// Without a path of points, there are none.
  QueryArguments query;
  std::string output_path;
  std::optional<std::string> view, size, title, cells;
};

void run_plot(const PlotArguments& arguments);

}  // namespace sameside::cli
