#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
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
  /// Points of a batch, and the polygons that hold them.
  struct Hits {
    std::vector<std::uint32_t> rows;
    std::vector<std::int32_t> polygons;
    /// With a margin: 0 from inside.
    std::vector<double> distances;
  };

  void for_each_slice(const formats::PointColumns& batch, bool needs_distances,
                      const std::function<void(const Hits&)>& visit) const;
  void keep_within_margin(const formats::PointColumns& batch, bool needs_distances,
                          Hits& hits) const;

  /// There is a polygon for each member of a feature.
  std::span<const std::int32_t> feature_of_;
  BoundaryRule boundary_;
  std::optional<double> margin_;
  /// With a margin, this has only the polygons' grown boxes, and `polygons_` decide.
  std::shared_ptr<const PolygonSet> set_;
  std::vector<Polygon> polygons_;
};

}  // namespace sameside::cli
