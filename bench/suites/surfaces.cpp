// Shapes on `lonlat` and `sphere`, beside the plane and S2.
#include <cmath>
#include <numbers>
#include <utility>

#include "sameside/distance.hpp"
#include "suites/index_queries.hpp"
#include "suites/suites.hpp"
#include "workloads/random.hpp"
#ifdef SAMESIDE_PEER_S2
#include "peers/s2.hpp"
#endif

namespace sameside::bench {
namespace {

constexpr const char* plane_name = "sameside, plane";

Result<void> ask(const FindQueries& queries, const PolygonSet& set, Threads threads) {
  return find(points(queries.x, queries.y), set, queries.out, threads);
}
Result<void> ask(const LocateQueries& queries, const Polygon& polygon, Threads threads) {
  return locate(points(queries.x, queries.y), polygon, queries.out, threads);
}

template <class Answer>
void fill_row(Row& row, const Features& features, Surface surface) {
  PointBatch batch = points_from("uniform", merge(features), row.settings);
  const std::size_t size = batch.x.size();
  row.describe(size_in_words(features) + ", " + grouped(size) + " double points", size, "point");
  const Queries<Answer> queries{row.input(std::move(batch.x)), row.input(std::move(batch.y)),
                                row.output<Answer>()};
  const FlatSet flat(features);
  for (const Surface own : {surface, Surface::plane}) {
    const auto& shape = row.keep([&] {
      if constexpr (std::is_same_v<Answer, Location>) {
        return build(flat.rings, {.surface = own});
      } else {
        return checked(PolygonSet::build(points(flat.rings.x, flat.rings.y),
                                         flat.rings.ring_offsets, flat.polygon_offsets,
                                         {.surface = own}));
      }
    }());
    row.add_sameside(
        own == surface ? "sameside" : plane_name,
        [=, &shape](Threads threads) { return ask(queries, shape, threads); },
        own == surface ? Job::same : Job::other);
  }
#ifdef SAMESIDE_PEER_S2
  const std::span<Answer> first = queries.out.first(std::min<std::size_t>(size, 500'000));
  if (surface == Surface::sphere && row.settings.wants("s2"))
    row.add_peer("s2", first.size(), prepare_s2(features, queries.x, queries.y, first));
#endif
}

void fill_coast_row(Row& row) {
  const Features ocean{read_merged(shared_file("outside/ocean_50m.geojson"))};
  const std::size_t size = row.settings.count.value_or(200'000);
  row.describe(size_in_words(ocean) + ", " + grouped(size) + " points over the globe", size,
               "point");
  Random random(row.settings.seed);
  Column<double> east(size), north(size);
  for (std::size_t i = 0; i < size; ++i) {
    east[i] = random.between(-180, 180);
    north[i] = std::asin(random.between(-1, 1)) * 180 / std::numbers::pi;
  }
  const auto x = row.input(std::move(east)), y = row.input(std::move(north));
  // S2 measures on a sphere, and its metres differ by up to 0.6%.
  const auto metres = row.output<double>(40'000.0);
  const Polygon& coast = row.keep(build(ocean[0], {.surface = Surface::sphere}));
  row.add_sameside("sameside", [=, &coast](Threads threads) {
    return closest_point(points(x, y), coast, {.distance = metres}, threads);
  });
#ifdef SAMESIDE_PEER_S2
  const std::span first = metres.first(std::min<std::size_t>(size, 20'000));
  if (row.settings.wants("s2")) row.add_peer("s2", first.size(), prepare_s2(ocean, x, y, first));
#endif
}

}  // namespace

void plan_surfaces(Plans& plans) {
  for (const Surface surface : {Surface::lonlat, Surface::sphere}) {
    const bool is_sphere = surface == Surface::sphere;
    const std::string name = is_sphere ? "sphere/" : "lonlat/";
    std::vector<Target> targets{at_most_times_path(is_sphere ? 2 : 1.2, plane_name)};
    if (is_sphere) targets.push_back(at_least_speedup(30, "s2"));
    plans.push_back({name + "countries",
                     [=](Row& row) {
                       fill_row<std::int32_t>(
                           row, formats::read_shapes(shared_file("outside/countries_110m.geojson")),
                           surface);
                     },
                     targets});
    plans.push_back({name + "brazil",
                     [=](Row& row) { fill_row<Location>(row, {outline("brazil")}, surface); },
                     targets});
  }
  plans.push_back({"sphere/coast", fill_coast_row, {at_least_speedup(8, "s2")}});
}

}  // namespace sameside::bench
