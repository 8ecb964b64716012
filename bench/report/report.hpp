// A whole run, and the two forms that it is written in.
#pragma once

#include <iosfwd>
#include <string>
#include <utility>
#include <vector>

#include "harness/results.hpp"
#include "harness/settings.hpp"
#include "harness/targets.hpp"

namespace sameside::bench {

/// Names and values: the machine, the versions and the settings.
using Context = std::vector<std::pair<std::string, std::string>>;

struct Report {
  Context context;
  std::vector<RowResult> rows{};
  std::vector<Verdict> verdicts{};
};

Context describe_run(const Settings& settings);

/// Markdown, in three parts, so that each row can appear as soon as it is measured.
void print_context(std::ostream& out, const Context& context);
void print_row(std::ostream& out, const RowResult& row);
/// The summaries, and then the targets of the rows that are in none.
void print_targets(std::ostream& out, const Report& report, const Settings& settings);

std::string as_json(const Report& report);

}  // namespace sameside::bench
