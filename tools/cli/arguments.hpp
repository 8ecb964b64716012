#pragma once

#include <stdexcept>
#include <string>

namespace sameside::cli {

/// What every command that tests points against polygons is given.
struct QueryArguments {
  std::string polygons_path;
  std::string points_path;
  /// 0 means all cores.
  unsigned threads = 0;
};

/// The arguments are at fault, not the files.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace sameside::cli
