// What was measured.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/contender.hpp"

namespace sameside::bench {

/// The seconds that one pass took, in each repetition.
struct Timing {
  std::vector<double> seconds;

  [[nodiscard]] double median() const;
  /// The median distance from the median, as a fraction of it.
  [[nodiscard]] double spread() const;
};

/// Where a contender's answers are not those of the row's reference or first contender.
struct Differences {
  std::size_t count = 0;
  /// The first few, in words.
  std::vector<std::string> examples;
};

struct Measurement {
  Label label;
  Timing timing{};
  /// Empty where there is no answer to compare.
  std::optional<Differences> differences{};
};

struct RowResult {
  std::string name{};
  std::string description{}, unit{};
  std::size_t size = 0;
  /// Why the row did not run, if it did not.
  std::optional<std::string> skipped{};
  std::vector<Measurement> measurements{};
  std::vector<std::string> notes{};
  /// The share of the elements whose answer is yes.
  std::optional<double> hit_share{};
  /// The title of the summary that lists the row, if any does.
  std::string summary{};

  /// The first measurement with that name, instruction set and thread count, or null.
  [[nodiscard]] const Measurement* find(std::string_view contender, std::optional<Isa> isa = {},
                                        unsigned threads = 1) const;
  [[nodiscard]] double nanoseconds_per_unit(const Measurement& measurement) const;
  [[nodiscard]] std::optional<double> bytes_per_unit(const Measurement& measurement) const;
  /// Its time over that of the floor on as many threads.
  [[nodiscard]] std::optional<double> times_floor(const Measurement& measurement) const;
  /// The peer's time over its time, unit for unit.
  [[nodiscard]] std::optional<double> speedup(const Measurement& measurement,
                                              std::string_view peer) const;
  [[nodiscard]] std::vector<std::string> peers() const;
  /// Whether every path, instruction set and thread count of sameside gave the same answers.
  [[nodiscard]] bool is_consistent() const;
};

}  // namespace sameside::bench
