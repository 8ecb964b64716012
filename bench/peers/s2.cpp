#include "peers/s2.hpp"

#include <s2/mutable_s2shape_index.h>
#include <s2/s2closest_edge_query.h>
#include <s2/s2contains_point_query.h>
#include <s2/s2earth.h>
#include <s2/s2edge_vector_shape.h>
#include <s2/s2latlng.h>
#include <s2/s2lax_polygon_shape.h>
#include <s2/s2shapeutil_contains_brute_force.h>

#include <algorithm>
#include <memory>

namespace sameside::bench {
namespace {

S2Point vector_of(double x, double y) {
  return std::abs(y) == 90 ? S2Point(0, 0, y / 90)
                           : S2LatLng::FromDegrees(y, x == 180 ? -180 : x).Normalized().ToPoint();
}

struct Job {
  Job(Degrees x, Degrees y, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i)
      points.push_back(std::abs(y[i]) > 90 ? S2Point() : vector_of(x[i], y[i]));
  }

  /// S2 wants the inside on the left. No shape here holds the north pole.
  void add_polygons(const Features& features) {
    for (const Shape& feature : features) {
      std::vector<std::vector<S2Point>> loops(feature.ring_count());
      for (std::size_t ring = 0; ring < loops.size(); ++ring) {
        std::vector<S2Point>& loop = loops[ring];
        for (auto k = feature.ring_offsets[ring]; k < feature.ring_offsets[ring + 1]; ++k)
          loop.push_back(vector_of(feature.x[k], feature.y[k]));
        loop.erase(std::unique(loop.begin(), loop.end()), loop.end());
        if (loop.size() > 1 && loop.front() == loop.back()) loop.pop_back();
      }
      if (s2shapeutil::ContainsBruteForce(S2LaxPolygonShape(loops), vector_of(0, 90))) {
        for (std::vector<S2Point>& loop : loops) std::ranges::reverse(loop);
      }
      index.Add(std::make_unique<S2LaxPolygonShape>(loops));
    }
    index.ForceBuild();
  }

  MutableS2ShapeIndex index;
  std::vector<S2Point> points;
};

}  // namespace

std::function<void()> prepare_s2(const Features& features, Degrees x, Degrees y,
                                 std::span<std::int32_t> lowest) {
  const auto job = std::make_shared<Job>(x, y, lowest.size());
  job->add_polygons(features);
  return [=] {
    auto query = MakeS2ContainsPointQuery(&job->index);
    for (std::size_t i = 0; i < lowest.size(); ++i) {
      std::int32_t& found = lowest[i] = -1;
      // A latitude past 90 matches nothing, and costs S2 nothing.
      if (job->points[i] == S2Point()) continue;
      query.VisitContainingShapes(job->points[i], [&found](S2Shape* shape) {
        found = shape->id();
        return false;
      });
    }
  };
}

std::function<void()> prepare_s2(const Features& features, Degrees x, Degrees y,
                                 std::span<Location> where) {
  const auto job = std::make_shared<Job>(x, y, where.size());
  job->add_polygons(features);
  return [=] {
    auto query = MakeS2ContainsPointQuery(&job->index);
    for (std::size_t i = 0; i < where.size(); ++i)
      where[i] = query.Contains(job->points[i]) ? Location::inside : Location::outside;
  };
}

std::function<void()> prepare_s2(const Features& features, Degrees x, Degrees y,
                                 std::span<double> metres) {
  const auto job = std::make_shared<Job>(x, y, metres.size());
  const Shape rings = merge(features);
  auto edges = std::make_unique<S2EdgeVectorShape>();
  for (const auto [from, to] : edges_of(rings)) {
    const auto both_at = [a = from, b = to](const std::vector<double>& axis, double end) {
      return std::abs(axis[a]) == end && std::abs(axis[b]) == end;
    };
    if (!both_at(rings.x, 180) && !both_at(rings.y, 90))
      edges->Add(vector_of(rings.x[from], rings.y[from]), vector_of(rings.x[to], rings.y[to]));
  }
  job->index.Add(std::move(edges));
  job->index.ForceBuild();
  return [=] {
    S2ClosestEdgeQuery query(&job->index);
    query.mutable_options()->set_include_interiors(false);
    for (std::size_t i = 0; i < metres.size(); ++i) {
      S2ClosestEdgeQuery::PointTarget target(job->points[i]);
      metres[i] = S2Earth::ToMeters(query.GetDistance(&target));
    }
  };
}

}  // namespace sameside::bench
