// Many polygons: `find`, how the build grows, and loading.
#include "sameside/polygon_set.hpp"

#include <algorithm>
#include <utility>

#include "suites/index_queries.hpp"
#include "suites/suites.hpp"
#include "workloads/feature_sets.hpp"
#include "workloads/scenes.hpp"

namespace sameside::bench {
namespace {

constexpr std::string_view one_copy_name = "sameside, one copy";
constexpr const char* tenth_name = "sameside, a tenth as many";
constexpr const char* load_name = "sameside, load";

constexpr std::size_t many_footprints = 1'000'000;
constexpr Settlement towns_200{200, 0.02};
// Among so many polygons, GEOS takes microseconds a point.
constexpr std::size_t most_peer_points = 500'000;

Target small_enough() { return at_most_bytes_each(48, 64 * 1024); }

void add_build(Row& row, std::string_view name, const FlatSet& flat, std::size_t bytes) {
  PolygonSet& set = row.keep(PolygonSet());
  for (const unsigned threads : row.settings.effort.threads) {
    row.add({Label{Role::sameside, std::string(name), row.settings.effort.isas.back(), threads,
                   bytes, flat.rings.x.size()},
             [&set, &flat, threads] { set = flat.build(threads); },
             [&set] { set = PolygonSet(); }});
  }
}

void fill_build_row(Row& row, const Features& features) {
  const FlatSet& flat = row.keep(FlatSet(features));
  row.describe(size_in_words(features), flat.rings.x.size(), "vertex");
  add_build(row, "sameside", flat, flat.build().memory_bytes());
  add_peer_builds(row, &Peer::make_set_locator, features);
}

void fill_growth_row(Row& row, const Features& features) {
  fill_build_row(row, ten_copies(features));
  const FlatSet& flat = row.keep(FlatSet(features));
  add_build(row, one_copy_name, flat, flat.build().memory_bytes());
}

/// A cost for each vertex of ten copies, over that of one. Quadratic growth would make it 10.
Target grows_linearly(const std::string& cost, const decltype(Target::measure)& cost_each) {
  return {cost + " each / one copy's", true, 1.5,
          [cost_each](const RowResult& row, const Measurement& own) {
            const Measurement* one_copy = row.find(one_copy_name, own.label.isa);
            return cost_each(row, own).value() / cost_each(row, *one_copy).value();
          }};
}

/// Without a `region`, the points are those of the `uniform` workload.
void plan_set(Plans& plans, const std::string& name, Features (*make)(const Row&),
              const std::optional<Box>& region = {}) {
  const auto add_find_row = [&](const std::string& suffix, const std::string& workload,
                                const std::optional<Box>& box) {
    const auto fill = [=](Row& row) {
      const Features features = make(row);
      fill_queries<std::int32_t>(row, features,
                                 box ? points_in(*box, row.settings)
                                     : points_from(workload, merge(features), row.settings));
    };
    plans.push_back(
        {"find/" + name + suffix, fill, {at_least_speedup(100, "geos"), scales_like_floor(0.9)}});
  };
  add_find_row("", "uniform", region);
  add_find_row("/clustered", "clustered", {});
  std::vector<Target> targets{at_most_times_peer(4, "geos"), small_enough()};
  plans.push_back(
      {"build-set/" + name, [=](Row& row) { fill_build_row(row, make(row)); }, targets});
  targets.push_back(grows_linearly("time", &RowResult::nanoseconds_per_unit));
  targets.push_back(grows_linearly("bytes", &RowResult::bytes_per_unit));
  plans.push_back(
      {"build-set/" + name + "-x10", [=](Row& row) { fill_growth_row(row, make(row)); }, targets});
}

/// There are never more polygons than points, so that a small `--count` makes a quick run.
Scene footprints_for(const Row& row, Settlement settlement, std::size_t polygons) {
  const std::size_t size = row.settings.batch_size();
  return footprints(settlement, std::min(polygons, size), size, row.settings.seed);
}

void fill_footprints_row(Row& row, Settlement settlement, std::size_t polygons) {
  Scene scene = footprints_for(row, settlement, polygons);
  const auto queries =
      fill_queries<std::int32_t>(row, scene.features, std::move(scene.points), most_peer_points);
  if (polygons != many_footprints) return;
  const Scene& tenth = row.keep(footprints_for(row, settlement, (scene.features.size() + 9) / 10));
  add_own(row, tenth_name, {tenth.points.x, tenth.points.y, queries.out}, tenth.features,
          Job::other);
}

void plan_footprints(Plans& plans, const std::string& name, Settlement settlement) {
  for (const std::size_t polygons : {std::size_t{150'000}, many_footprints}) {
    plans.push_back({.name = "footprints/" + name + "/" + std::to_string(polygons),
                     .fill = [=](Row& row) { fill_footprints_row(row, settlement, polygons); },
                     .is_brief = true});
  }
  plans.back().targets = {at_most_times_path(2, tenth_name)};
}

void fill_load_row(Row& row) {
  const Features features = footprints_for(row, towns_200, many_footprints).features;
  const FlatSet& flat = row.keep(FlatSet(features));
  row.describe(size_in_words(features), flat.rings.x.size(), "vertex");
  const PolygonSet& saved = row.keep(flat.build());
  add_build(row, "sameside", flat, saved.memory_bytes());
  const auto load = [&saved, &flat] {
    const PolygonSet set = checked(PolygonSet::from_bytes(saved.bytes(), {.borrow = true}));
    const std::span<const double> x(flat.rings.x.data(), 1), y(flat.rings.y.data(), 1);
    std::int32_t owner = -1;
    checked(find(points(x, y), set, {&owner, 1}));
    if (owner != 0) throw std::runtime_error("the loaded set does not hold its first vertex");
  };
  row.add({Label{Role::sameside, load_name, row.settings.effort.isas.back()}, load});
}

}  // namespace

void plan_polygon_set(Plans& plans) {
  plan_set(
      plans, "us_counties",
      [](const Row&) { return formats::read_shapes(shared_file("data/us_counties.geojson")); },
      Box{-125, 24, -66, 50});
  plan_set(plans, "taxi_zones",
           [](const Row&) { return formats::read_shapes(shared_file("outside/taxi_zones.shp")); });
  plan_set(plans, "tiling", [](const Row& row) { return ragged_tiling(row.settings.seed); });
  plan_footprints(plans, "city", {1, 0.1});
  plan_footprints(plans, "towns-200", towns_200);
  plan_footprints(plans, "towns-1000", {1000, 0.02});
  plan_footprints(plans, "corridor", {0, 0.002});
  plans.push_back(
      {"load/footprints", fill_load_row, {small_enough(), at_least_times_path(20, load_name)}});
}

}  // namespace sameside::bench
