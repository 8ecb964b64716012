// Signed distances to a built Polygon.
#include "sameside/distance.hpp"

#include <algorithm>
#include <utility>

#include "peers/peers.hpp"
#include "suites/suites.hpp"
#include "workloads/points.hpp"

namespace sameside::bench {
namespace {

// A peer takes microseconds a point, so a whole batch would take minutes.
constexpr std::size_t most_peer_points = 20'000;
// In degrees: about a hundred roundings of Brazil's coordinates.
constexpr double peer_tolerance = 1e-12;

void fill_distance_row(Row& row, const Shape& shape, const std::string& workload) {
  PointBatch batch = points_from(workload, shape, row.settings);
  const std::size_t size = batch.x.size();
  row.describe(grouped(shape.x.size()) + " vertices, " + grouped(size) + " double points", size,
               "point");
  const auto x = row.input(std::move(batch.x));
  const auto y = row.input(std::move(batch.y));
  const auto out = row.output<double>(peer_tolerance);
  const Polygon& polygon = row.keep(build(shape));
  row.add_sameside("sameside", [=, &polygon](Threads threads) {
    return signed_distance(points(x, y), polygon, out, threads);
  });

  if (workload == "uniform") {
    row.add_sameside(
        "sameside, no-data points",
        [=, &polygon](Threads threads) {
          const std::size_t count = std::min(size, most_peer_points);
          const double no_data = 3e38;
          return signed_distance(points(&no_data, &no_data, count, 0), polygon, out.first(count),
                                 threads);
        },
        Job::other, std::min(size, most_peer_points));
  }

  const std::size_t prefix = std::min(size, most_peer_points);
  for (const Peer& peer : known_peers()) {
    if (peer.prepare_distances == nullptr || !row.settings.wants(peer.name)) continue;
    row.add_peer(peer.name, prefix, peer.prepare_distances(shape, x, y, out.first(prefix)));
  }
}

RowPlan distance_row(const std::string& workload) {
  return {"distance/brazil/" + workload,
          [=](Row& row) { fill_distance_row(row, outline("brazil"), workload); },
          {at_least_speedup(12, "geos")}};
}

}  // namespace

void plan_distance(Plans& plans) {
  plans.insert(plans.end(), {distance_row("uniform"), distance_row("near")});
}

}  // namespace sameside::bench
