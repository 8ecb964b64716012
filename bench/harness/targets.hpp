// The speed and size that sameside aims for, judged against what a row measured.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "harness/results.hpp"

namespace sameside::bench {

struct Target {
  /// What is limited, such as "time / floor".
  std::string quantity;
  bool is_upper_limit;
  double limit;
  std::function<std::optional<double>(const RowResult&, const Measurement&)> measure;
};

Target at_most_times_floor(double limit);
Target at_least_speedup(double limit, std::string_view peer);
Target at_most_times_peer(double limit, std::string_view peer);
/// At most `limit` bytes for each unit of the row, and `allowance` bytes more in all.
Target at_most_bytes_each(double limit, std::size_t allowance);

struct Verdict {
  std::string row;
  Target target;
  /// Empty if the run left out something that the target needs.
  std::optional<double> measured;

  /// "met", "missed" or "not measured".
  [[nodiscard]] const char* outcome() const;
};

/// Judges the row's first path through sameside, on one thread and the CPU's widest instruction
/// set.
Verdict judge(const Target& target, const RowResult& row);

}  // namespace sameside::bench
