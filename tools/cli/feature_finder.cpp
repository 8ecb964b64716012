#include "cli/feature_finder.hpp"

#include <algorithm>

#include "sameside/distance.hpp"

namespace sameside::cli {

FeatureFinder::FeatureFinder(const PolygonsFile& file, const Rules& rules, BuildOptions options)
    : feature_of_(file.features().of_polygon),
      rules_{.boundary = rules.boundary.value_or(BoundaryRule::closed),
             .within = rules.within.value_or(0)} {
  options.edge_tree = options.edge_tree || rules_.within != 0;
  set_ = file.set(options);
}

std::vector<std::int32_t> FeatureFinder::first(const formats::PointColumns& batch) const {
  std::vector<std::int32_t> found(batch.x.size());
  const Points2<double> queries = points(batch.x, batch.y);
  require(rules_.within > 0 ? nearest(queries, *set_, rules_.within, {.polygon = found})
                            : find(queries, *set_, found, rules_));
  for (std::int32_t& index : found) index = index < 0 ? index : feature_of_[index];
  return found;
}

// A slice at a time, so that deep overlaps and wide margins need little memory.
void FeatureFinder::all(const formats::PointColumns& batch,
                        const std::function<void(Match)>& visit) const {
  constexpr std::size_t slice_size = 1024;
  std::vector<std::uint32_t> rows(2 * slice_size);
  std::vector<std::int32_t> polygons(rows.size());
  Match previous{0, -1};
  for (std::uint32_t first = 0; first < batch.x.size(); first += slice_size) {
    const auto search = [&] {
      return require(find_all(points(batch.x, batch.y).slice(first, slice_size), *set_,
                              {rows, polygons}, rules_));
    };
    const std::size_t total = search();
    if (total > rows.size()) {
      rows.resize(total + total / 4);
      polygons.resize(rows.size());
      search();
    }
    for (std::size_t k = 0; k < total; ++k) {
      const Match match{first + rows[k], feature_of_[polygons[k]]};
      if (match != previous) visit(match);
      previous = match;
    }
  }
}

}  // namespace sameside::cli
