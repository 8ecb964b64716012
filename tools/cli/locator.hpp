#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "cli/feature_finder.hpp"
#include "sameside/locate.hpp"

namespace sameside::cli {

/// The strongest location of each point in any feature. A rule leaves none on the boundary.
class Locator {
 public:
  Locator(const PolygonsFile& file, const Rules& rules, const BuildOptions& options) {
    if (rules.boundary || rules.within) {
      finder_.emplace(file, rules, options);
      return;
    }
    only_polygon_ = file.only_polygon(options);
    if (!only_polygon_) set_ = file.set(options);
  }

  [[nodiscard]] std::vector<Location> locations(const formats::PointColumns& batch) const {
    std::vector<Location> where(batch.x.size(), Location::outside);
    const auto mark = [&](const std::vector<std::int32_t>& found, Location location) {
      for (std::size_t i = 0; i < found.size(); ++i) where[i] = found[i] < 0 ? where[i] : location;
    };
    if (finder_) {
      mark(finder_->first(batch), Location::inside);
    } else if (only_polygon_) {
      require(locate(points(batch.x, batch.y), *only_polygon_, where));
    } else {
      std::vector<std::int32_t> found(batch.x.size());
      require(find(points(batch.x, batch.y), *set_, found, {.boundary = BoundaryRule::closed}));
      mark(found, Location::boundary);
      require(find(points(batch.x, batch.y), *set_, found, {.boundary = BoundaryRule::open}));
      mark(found, Location::inside);
    }
    return where;
  }

  /// Without rules: what answers, which is the set unless this is not null.
  [[nodiscard]] const Polygon* only_polygon() const { return only_polygon_.get(); }
  [[nodiscard]] const PolygonSet& set() const { return *set_; }

 private:
  std::optional<FeatureFinder> finder_;
  std::shared_ptr<const Polygon> only_polygon_;
  std::shared_ptr<const PolygonSet> set_;
};

}  // namespace sameside::cli
