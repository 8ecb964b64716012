// From a suite's description of a row to its results.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/results.hpp"
#include "harness/row.hpp"
#include "harness/settings.hpp"
#include "harness/targets.hpp"

namespace sameside::bench {

/// A row before its data exists. Only rows that pass the filter are filled in, one at a time.
struct RowPlan {
  std::string name;
  std::function<void(Row&)> fill;
  std::vector<Target> targets{};
  /// The title of a table that gives the row one line. Such a row is brief.
  std::string summary{};
  /// One of many alike, which run with `Settings::brief`.
  bool is_brief = false;
};

/// Fills the row in, compares all answers, and then times the contenders and the floor.
RowResult run_row(const RowPlan& plan, const Settings& run_settings);

}  // namespace sameside::bench
