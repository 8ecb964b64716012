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

struct Settings {
  std::optional<std::size_t> count;
  std::uint64_t seed = 1;
  unsigned repetitions = 9;
  double min_seconds = 0.02;
  /// Narrowest first.
  std::vector<Isa> isas;
  /// Ascending.
  std::vector<unsigned> threads;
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
