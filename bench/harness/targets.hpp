// The speed and size that sameside aims for, judged against what a row measured.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/results.hpp"

namespace sameside::bench {

struct Target {
  /// What is limited, such as "time / floor".
  std::string quantity;
  bool is_upper_limit;
  double limit;
  std::function<std::optional<double>(const RowResult&, const Measurement&)> measure;
  /// Where it is judged, if not on the CPU's widest.
  std::optional<Isa> isa{};
};

Target at_most_times_floor(double limit);
Target at_least_speedup(double limit, std::string_view peer);
Target at_most_times_peer(double limit, std::string_view peer);
/// Its time over that of another of the row's paths through sameside, unit for unit.
Target at_most_times_path(double limit, std::string_view path);
Target at_least_times_path(double limit, std::string_view path);
/// At most `limit` bytes for each unit of the row, and `allowance` bytes more in all.
Target at_most_bytes_each(double limit, std::size_t allowance);

/// Two threads gain at least `share` of what they gain the floor.
Target scales_like_floor(double share);
Target judged_on(Isa isa, Target target);

/// A target for the geometric mean over several rows.
struct JointTarget {
  std::string name;
  std::vector<std::string> rows;
  Target target;
};

struct Verdict {
  std::string row;
  Target target;
  /// Empty if the run left out something that the target needs.
  std::optional<double> measured;

  /// "met", "missed" or "not measured".
  [[nodiscard]] const char* outcome() const;
};

/// Judges the row's first path through sameside, on one thread.
Verdict judge(const Target& target, const RowResult& row);
/// Empty if the run has none of its rows.
std::optional<Verdict> judge(const JointTarget& joint, const std::vector<RowResult>& rows);

}  // namespace sameside::bench
