#pragma once

#include <string>
#include <variant>

#include "harness/settings.hpp"

namespace sameside::bench {

struct Command {
  Settings settings;
  /// A regular expression, searched for in each row's name.
  std::string filter;
  std::string json_file;
  bool only_list = false;
};

inline constexpr int usage_error = 2;

/// A Command, or the exit status if help or a usage error was printed instead.
std::variant<Command, int> parse_command_line(int argc, const char* const* argv);

}  // namespace sameside::bench
