#pragma once

#include "cli/arguments.hpp"
#include "cli/output.hpp"

namespace sameside::cli {

/// Writes the rows of the points file with a last column `location`. Both files are read to the
/// end first, so a bad one throws before anything is written.
void run_locate(const QueryArguments& arguments, Output& output);

}  // namespace sameside::cli
