#pragma once

#include <string>

#include "cli/output.hpp"

namespace sameside::cli {

struct LocateArguments {
  std::string polygons_path;
  std::string points_path;
  /// 0 means all cores.
  unsigned threads = 0;
};

/// Writes the rows of the points file with a last column `location`. Both files are read to the
/// end first, so a bad one throws before anything is written.
void run_locate(const LocateArguments& arguments, Output& output);

}  // namespace sameside::cli
