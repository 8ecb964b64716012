// Many polygons: `find`, and how the build grows.
#include "sameside/polygon_set.hpp"

#include <utility>

#include "suites/peer_indexes.hpp"
#include "suites/suites.hpp"
#include "workloads/feature_sets.hpp"
#include "workloads/points.hpp"

namespace sameside::bench {
namespace {

constexpr std::string_view one_copy_name = "sameside, one copy";

/// The arrays that PolygonSet::build takes.
struct FlatSet {
  explicit FlatSet(const Features& features) : rings(merge(features)) {
    for (const Shape& feature : features) {
      const auto ring_count = static_cast<std::uint32_t>(feature.ring_offsets.size() - 1);
      polygon_offsets.push_back(polygon_offsets.back() + ring_count);
    }
  }

  [[nodiscard]] PolygonSet build() const {
    return checked(
        PolygonSet::build(points(rings.x, rings.y), rings.ring_offsets, polygon_offsets));
  }
  [[nodiscard]] std::string size_in_words() const {
    return grouped(rings.x.size()) + " vertices in " + grouped(polygon_offsets.size() - 1) +
           " polygons";
  }

  Shape rings;
  std::vector<std::uint32_t> polygon_offsets{0};
};

void fill_find_row(Row& row, const Features& features, const std::optional<Box>& region) {
  const FlatSet flat(features);
  PointBatch batch =
      region ? points_in(*region, row.settings) : points_from("uniform", flat.rings, row.settings);
  const std::size_t size = batch.x.size();
  row.describe(flat.size_in_words() + ", " + grouped(size) + " double points", size, "point");
  const auto x = row.input(std::move(batch.x));
  const auto y = row.input(std::move(batch.y));
  const auto out = row.output<std::int32_t>();
  const PolygonSet& set = row.keep(flat.build());
  row.add_sameside("sameside", [=, &set](Threads threads) {
    return find(points(x, y), set, out, {.threads = threads});
  });
  with_each_peer(row, &Peer::make_set_locator, features, [&](const Label& label, auto& locator) {
    row.add_peer(label.name, [=, &locator] { locator.find(x, y, out); });
  });
}

void add_build(Row& row, std::string_view name, const FlatSet& flat) {
  PolygonSet& set = row.keep(PolygonSet());
  row.add({Label{Role::sameside, std::string(name), row.settings.effort.isas.back(), 1,
                 flat.build().memory_bytes(), flat.rings.x.size()},
           [&set, &flat] { set = flat.build(); }, [&set] { set = PolygonSet(); }});
}

void fill_build_row(Row& row, const Features& features) {
  const FlatSet& flat = row.keep(FlatSet(features));
  row.describe(flat.size_in_words(), flat.rings.x.size(), "vertex");
  add_build(row, "sameside", flat);
  add_peer_builds(row, &Peer::make_set_locator, features);
}

void fill_growth_row(Row& row, const Features& features) {
  fill_build_row(row, ten_copies(features));
  add_build(row, one_copy_name, row.keep(FlatSet(features)));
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
  plans.push_back({"find/" + name,
                   [=](Row& row) { fill_find_row(row, make(row), region); },
                   {at_least_speedup(80, "geos"), scales_like_floor(0.9)}});
  std::vector<Target> targets{at_most_times_peer(4, "geos"), at_most_bytes_each(96, 0)};
  plans.push_back(
      {"build-set/" + name, [=](Row& row) { fill_build_row(row, make(row)); }, targets});
  targets.push_back(grows_linearly("time", &RowResult::nanoseconds_per_unit));
  targets.push_back(grows_linearly("bytes", &RowResult::bytes_per_unit));
  plans.push_back(
      {"build-set/" + name + "-x10", [=](Row& row) { fill_growth_row(row, make(row)); }, targets});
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
}

}  // namespace sameside::bench
