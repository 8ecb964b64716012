#pragma once

#include <optional>
#include <string>

#include "cli/arguments.hpp"
#include "cli/output.hpp"

namespace sameside::cli {

struct JoinArguments {
  QueryArguments query;
  /// The property that names a feature, in place of its index.
  std::optional<std::string> id;
  bool all = false;
  bool count = false;
};

/// Writes the rows of the points file with a last column `polygon`, or a count for each feature.
/// Both files are read to the end first, so a bad one throws before anything is written.
void run_join(const JoinArguments& arguments, Output& output);

}  // namespace sameside::cli
