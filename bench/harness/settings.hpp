// What one run measures, as chosen on the command line.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sameside/isa.hpp"

namespace sameside::bench {

inline constexpr std::string_view floor_name = "floor";
inline constexpr std::string_view textbook_name = "textbook";

/// The batch size that the targets are set for.
inline constexpr std::size_t standard_count = 4'000'000;

/// The choices whose default is smaller for the rows of a summary.
struct Effort {
  /// Narrowest first.
  std::vector<Isa> isas;
  /// Ascending.
  std::vector<unsigned> threads;
  unsigned repetitions;
  /// Timings of each floor loop, after its first pass, before the quickest few are chosen.
  unsigned auditions;
};

struct Settings {
  std::optional<std::size_t> count;
  std::uint64_t seed = 1;
  double min_seconds = 0.02;
  Effort effort{{}, {}, 9, 3};
  Effort brief{{}, {}, 5, 0};
  /// Of the kernel rows: "double", "float" or both.
  std::vector<std::string> types{"double"};
  /// Everything to compare with, the floor and the textbook loop included.
  std::vector<std::string> peers;
  /// Empty leaves the choice to the suite.
  std::vector<std::string> indexes;
  /// The user's own data. Without `polygons`, the standard rows run.
  std::string polygons;
  std::vector<std::string> points;

  [[nodiscard]] std::size_t batch_size() const { return count.value_or(standard_count); }
  [[nodiscard]] bool wants(std::string_view peer) const {
    return std::find(peers.begin(), peers.end(), peer) != peers.end();
  }
};

}  // namespace sameside::bench
