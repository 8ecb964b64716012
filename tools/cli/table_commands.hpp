// The commands that write the rows of the points file with one more column, or else counts.
#pragma once

#include <optional>
#include <string>

#include "cli/arguments.hpp"

namespace sameside::cli {

struct JoinArguments {
  TableArguments table;
  /// The property that names a feature, in place of its index.
  std::optional<std::string> id;
  bool all = false;
};

void run_locate(const TableArguments& arguments);
void run_join(const JoinArguments& arguments);
void run_distance(const TableArguments& arguments);

}  // namespace sameside::cli
