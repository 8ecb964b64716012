#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "cli/commands.hpp"
#include "cli/inputs.hpp"

namespace sameside::cli {

struct Match {
  std::uint32_t row = 0;
  std::int32_t feature = 0;

  bool operator==(const Match&) const = default;
};

/// Which features hold each point, under the user's rules. Any number of threads may ask at once.
class FeatureFinder {
 public:
  FeatureFinder(const PolygonsFile& file, const Rules& rules, BuildOptions options);

  /// For each point the first feature, or -1. If only margins hold the point, it is the nearest.
  [[nodiscard]] std::vector<std::int32_t> first(const formats::PointColumns& batch) const;
  /// Calls `visit` with every match, by row and then by feature.
  void all(const formats::PointColumns& batch, const std::function<void(Match)>& visit) const;

 private:
  /// There is a polygon for each member of a feature.
  std::span<const std::int32_t> feature_of_;
  FindOptions rules_;
  std::shared_ptr<const PolygonSet> set_;
};

}  // namespace sameside::cli
