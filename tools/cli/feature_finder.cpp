#include "cli/feature_finder.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "formats/advice.hpp"
#include "sameside/distance.hpp"

namespace sameside::cli {
namespace {

/// Each box holds every point that is within `margin` of its polygon.
PolygonSet grown_boxes(const formats::PolygonColumns& columns, double margin,
                       const BuildOptions& options) {
  // The sum is rounded, and one more step outward covers that. An overflow steps back to finite.
  const auto grown = [&](double side, double direction) {
    return std::nextafter(side + direction * margin,
                          direction * std::numeric_limits<double>::max());
  };
  formats::PolygonColumns boxes;
  for (std::size_t i = 0; i < columns.feature.size(); ++i) {
    const std::size_t first = columns.ring_offsets[columns.polygon_offsets[i]];
    const std::size_t size = columns.ring_offsets[columns.polygon_offsets[i + 1]] - first;
    boxes.polygon_offsets.push_back(boxes.polygon_offsets.back() + (size > 0 ? 1 : 0));
    // A set that a program saved may have empty polygons.
    if (size == 0) continue;
    const formats::Extent box =
        formats::extent_of({&columns.x[first], size}, {&columns.y[first], size});
    const double left = grown(box.min_x, -1);
    const double right = grown(box.max_x, 1);
    const double bottom = grown(box.min_y, -1);
    const double top = grown(box.max_y, 1);
    boxes.x.insert(boxes.x.end(), {left, right, right, left});
    boxes.y.insert(boxes.y.end(), {bottom, bottom, top, top});
    boxes.ring_offsets.push_back(boxes.x.size());
  }
  return build_set(boxes, options);
}

}  // namespace

FeatureFinder::FeatureFinder(const PolygonsFile& file, const Rules& rules, BuildOptions options)
    : feature_of_(file.features().of_polygon),
      boundary_(rules.boundary.value_or(BoundaryRule::closed)),
      margin_(rules.within) {
  if (!margin_) {
    set_ = file.set(options);
    return;
  }
  set_ = std::make_shared<const PolygonSet>(
      grown_boxes(file.columns(), std::max(*margin_, 0.0), options));
  options.edge_tree = true;
  if (feature_of_.size() > 1) options.index = IndexKind::coarse;
  polygons_.reserve(feature_of_.size());
  for (std::size_t i = 0; i < feature_of_.size(); ++i)
    polygons_.push_back(build_polygon(file.columns(), i, options));
}

std::vector<std::int32_t> FeatureFinder::first(const formats::PointColumns& batch) const {
  std::vector<std::int32_t> found(batch.x.size(), -1);
  if (margin_) {
    for_each_slice(batch, polygons_.size() > 1, [&](const Hits& hits) {
      double nearest = 0;
      for (std::size_t k = 0; k < hits.rows.size(); ++k) {
        std::int32_t& best = found[hits.rows[k]];
        if (best >= 0 && hits.distances[k] >= nearest) continue;
        best = hits.polygons[k];
        nearest = hits.distances[k];
      }
    });
  } else {
    require(find(points(batch.x, batch.y), *set_, found, {.boundary = boundary_}));
  }
  for (std::int32_t& index : found) index = index < 0 ? index : feature_of_[index];
  return found;
}

void FeatureFinder::all(const formats::PointColumns& batch,
                        const std::function<void(Match)>& visit) const {
  Match previous{0, -1};
  for_each_slice(batch, false, [&](const Hits& hits) {
    for (std::size_t k = 0; k < hits.rows.size(); ++k) {
      const Match match{hits.rows[k], feature_of_[hits.polygons[k]]};
      if (match != previous) visit(match);
      previous = match;
    }
  });
}

// A slice at a time, so that deep overlaps need little memory.
void FeatureFinder::for_each_slice(const formats::PointColumns& batch, bool needs_distances,
                                   const std::function<void(const Hits&)>& visit) const {
  constexpr std::uint32_t slice_size = 1024;
  Hits hits;
  std::size_t room = 2 * slice_size;
  for (std::uint32_t first = 0; first < batch.x.size(); first += slice_size) {
    const Points2<double> slice = points(batch.x, batch.y).slice(first, slice_size);
    const auto search = [&] {
      hits.rows.resize(room);
      hits.polygons.resize(room);
      return require(find_all(slice, *set_, {hits.rows, hits.polygons}, {.boundary = boundary_}));
    };
    const std::size_t total = search();
    if (total > room) {
      room = total;
      search();
    }
    hits.rows.resize(total);
    hits.polygons.resize(total);
    for (std::uint32_t& row : hits.rows) row += first;
    if (margin_) keep_within_margin(batch, needs_distances, hits);
    visit(hits);
  }
}

void FeatureFinder::keep_within_margin(const formats::PointColumns& batch, bool needs_distances,
                                       Hits& hits) const {
  const std::size_t total = hits.rows.size();
  // By polygon, so that each is asked once.
  std::vector<std::pair<std::int32_t, std::uint32_t>> order(total);
  for (std::uint32_t k = 0; k < total; ++k) order[k] = {hits.polygons[k], k};
  std::sort(order.begin(), order.end());

  std::vector<double> x(total);
  std::vector<double> y(total);
  for (std::size_t i = 0; i < total; ++i) {
    x[i] = batch.x[hits.rows[order[i].second]];
    y[i] = batch.y[hits.rows[order[i].second]];
  }
  std::vector<std::uint8_t> is_within(total);
  std::vector<double> distances(total);
  for (std::size_t first = 0, end = 0; first < total; first = end) {
    while (end < total && order[end].first == order[first].first) ++end;
    const Polygon& polygon = polygons_[order[first].first];
    const Points2<double> candidates = points(x, y).slice(first, end - first);
    require(within_distance(candidates, polygon, *margin_,
                            std::span(is_within).subspan(first, end - first)));
    if (needs_distances)
      require(
          signed_distance(candidates, polygon, std::span(distances).subspan(first, end - first)));
  }

  constexpr double too_far = -1;
  hits.distances.resize(total);
  for (std::size_t i = 0; i < total; ++i) {
    hits.distances[order[i].second] = is_within[i] != 0 ? std::max(distances[i], 0.0) : too_far;
  }
  std::size_t kept = 0;
  for (std::size_t k = 0; k < total; ++k) {
    if (hits.distances[k] == too_far) continue;
    hits.rows[kept] = hits.rows[k];
    hits.polygons[kept] = hits.polygons[k];
    hits.distances[kept++] = hits.distances[k];
  }
  hits.rows.resize(kept);
}

}  // namespace sameside::cli
