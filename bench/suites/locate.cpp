// Point-in-polygon: queries on a built Polygon, the build itself, and bare rings.
#include <filesystem>
#include <map>
#include <utility>

#include "baselines/textbook.hpp"
#include "sameside/locate.hpp"
#include "suites/peer_indexes.hpp"
#include "suites/suites.hpp"
#include "workloads/points.hpp"

namespace sameside::bench {
namespace {

using Names = std::vector<std::string>;
using MakeShape = std::function<Shape()>;

// Without an index a pass tests every point against every edge. This many take seconds.
constexpr std::size_t most_unindexed_tests = 1'000'000'000;

enum class Peers { all, only_geos };

// Where GEOS is the only peer, it takes up to microseconds a point, however many there are.
constexpr std::size_t most_geos_points = 1'000'000;

const std::map<std::string, IndexKind>& index_kinds() {
  static const std::map<std::string, IndexKind> by_name{{"automatic", IndexKind::automatic},
                                                        {"none", IndexKind::none},
                                                        {"coarse", IndexKind::coarse},
                                                        {"fine", IndexKind::fine}};
  return by_name;
}

Names chosen_indexes(const Settings& settings) {
  if (!settings.indexes.empty()) return settings.indexes;
  return settings.polygons.empty() ? Names{"automatic"} : Names{"none", "coarse", "fine"};
}

std::string path_name(const std::string& index) { return "sameside, index " + index; }

std::string size_of(const Shape& shape) {
  const std::size_t rings = shape.ring_offsets.size() - 1;
  return grouped(shape.x.size()) + " vertices in " + grouped(rings) +
         (rings == 1 ? " ring" : " rings");
}

void fill_query_row(Row& row, const Shape& shape, const std::string& source, Peers peers) {
  PointBatch batch = points_from(source, shape, row.settings);
  const std::size_t size = batch.x.size();
  row.describe(size_of(shape) + ", " + grouped(size) + " double points", size, "point");
  const auto x = row.input(std::move(batch.x));
  const auto y = row.input(std::move(batch.y));
  const auto out = row.output<Location>();

  const std::size_t affordable = most_unindexed_tests / shape.x.size();
  for (const std::string& index : chosen_indexes(row.settings)) {
    if (index == "none" && size > affordable && row.settings.indexes.empty()) {
      row.note("index none is left out as too slow: ask for it with --index, or give --count " +
               std::to_string(affordable));
      continue;
    }
    const Polygon& polygon = row.keep(build(shape, {.index = index_kinds().at(index)}));
    row.add_sameside(path_name(index), [=, &polygon](Threads threads) {
      return locate(points(x, y), polygon, out, threads);
    });
  }
  const std::size_t prefix = peers == Peers::all ? size : std::min(size, most_geos_points);
  const auto add = [&](const Label& label, Locator& locator) {
    row.add_peer(label.name, prefix, [=, &locator] { locator.locate(x, y, out.first(prefix)); });
  };
  with_each_peer(row, &Peer::make_locator, shape, add, peers == Peers::only_geos ? "geos" : "");
}

void fill_build_row(Row& row, const Shape& shape) {
  row.describe(size_of(shape), shape.x.size(), "vertex");
  for (const std::string& index : chosen_indexes(row.settings)) {
    const IndexKind kind = index_kinds().at(index);
    const std::size_t bytes = build(shape, {.index = kind}).memory_bytes();
    Polygon& polygon = row.keep(Polygon());
    row.add({Label{Role::sameside, path_name(index), row.settings.effort.isas.back(), 1, bytes},
             [&polygon, &shape, kind] { polygon = build(shape, {.index = kind}); },
             [&polygon] { polygon = Polygon(); }});
  }
  add_peer_builds(row, &Peer::make_locator, shape);
}

void fill_bare_ring_row(Row& row, const Shape& shape) {
  const PointBatch batch = points_from("uniform", shape, row.settings);
  const std::size_t size = batch.x.size();
  row.describe(size_of(shape) + ", " + grouped(size) + " float points", size, "point");
  const auto x = row.input(as_floats(batch.x));
  const auto y = row.input(as_floats(batch.y));
  const auto out = row.output<Location>();
  const std::span<const float> ring_x = row.keep(as_floats(shape.x));
  const std::span<const float> ring_y = row.keep(as_floats(shape.y));

  row.add_sameside("sameside, bare ring", [=](Threads threads) {
    return locate(points(x, y), ring(points(ring_x, ring_y)), out, threads);
  });
  row.add_peer(textbook_name, [=] { textbook_locate(x, y, ring_x, ring_y, out); });
}

struct NamedShape {
  std::string name;
  MakeShape make;
};

NamedShape country(const std::string& name) {
  return {name, [name] { return outline(name); }};
}

RowPlan query_row(const NamedShape& shape, const std::string& source,
                  std::vector<Target> targets = {}) {
  return {"locate/" + shape.name + "/" + std::filesystem::path(source).filename().string(),
          [=](Row& row) { fill_query_row(row, row.keep(shape.make()), source, Peers::all); },
          std::move(targets)};
}

RowPlan brief_row(const NamedShape& shape, const std::string& workload, const Target& target) {
  const auto fill = [=](Row& row) {
    const Shape& made = row.keep(workload == "lattice" ? on_lattice(shape.make()) : shape.make());
    fill_query_row(row, made, workload, Peers::only_geos);
  };
  return {"locate/" + shape.name + "/" + workload, fill, {target}, {}, true};
}

/// Every real outline.
std::vector<NamedShape> outlines() {
  std::vector<NamedShape> all;
  for (const char* name : {"switzerland", "south_africa", "france", "brazil", "norway", "canada"})
    all.push_back(country(name));
  all.push_back(
      {"us_counties", [] { return read_merged(shared_file("data/us_counties.geojson")); }});
  return all;
}

RowPlan build_row(const NamedShape& shape, std::vector<Target> targets = {}) {
  return {"build/" + shape.name, [=](Row& row) { fill_build_row(row, row.keep(shape.make())); },
          std::move(targets)};
}

RowPlan bare_ring_row(const std::string& name, const Shape& shape) {
  return {"ring/" + name + "-" + std::to_string(shape.x.size()) + "/uniform",
          [=](Row& row) { fill_bare_ring_row(row, shape); },
          {at_least_speedup(10, textbook_name)}};
}

}  // namespace

std::vector<std::string> index_names() {
  Names names;
  for (const auto& entry : index_kinds()) names.push_back(entry.first);
  return names;
}

void plan_locate(Plans& plans) {
  const Target at_floor = at_most_times_floor(1.25);
  const Target near_floor = at_most_times_floor(2.5);
  const Target near_edges = at_least_speedup(15, "geos");
  const Target on_edges = at_least_speedup(6, "geos");
  const std::vector<Target> cheap_build{at_most_times_peer(1.5, "geos"),
                                        at_most_bytes_each(48, 64 * 1024)};
  const NamedShape triangle{"triangle", [] { return regular_ring(3); }};
  // Long edges that each cross much of any grid: the worst case for the index's size.
  const NamedShape fan{"fan", [] { return star_ring(20'000, 0.01); }};
  plans.insert(
      plans.end(),
      {
          query_row(country("brazil"), "uniform",
                    {at_floor, judged_on(Isa::avx2, at_most_times_floor(2)),
                     judged_on(Isa::sse2, at_least_speedup(30, "geos")), scales_like_floor(0.9)}),
          query_row(country("norway"), "uniform", {at_floor}),
          query_row(country("switzerland"), "uniform", {at_floor}),
          query_row(country("south_africa"), "uniform"),
          query_row(country("canada"), "uniform", {at_most_times_floor(2)}),
          query_row(country("france"), "clustered", {near_floor}),
          query_row(country("brazil"), "near", {near_edges, scales_like_floor(0.9)}),
          query_row(country("brazil"), "on-edge", {on_edges}),
          query_row(triangle, "on-edge", {on_edges}),
          brief_row(triangle, "lattice", on_edges),
      });
  for (const NamedShape& shape : outlines()) {
    if (shape.name != "brazil") {
      plans.push_back(brief_row(shape, "near", near_edges));
      plans.push_back(brief_row(shape, "on-edge", on_edges));
    }
    plans.push_back(brief_row(shape, "lattice", on_edges));
  }
  plans.insert(plans.end(), {build_row(country("brazil"), cheap_build),
                             build_row(country("canada"), cheap_build), build_row(fan)});
  // The textbook loop's branches are easy to predict on a convex ring and harder on a star.
  for (const std::size_t vertices : {8U, 32U}) {
    plans.push_back(bare_ring_row("convex", regular_ring(vertices)));
    plans.push_back(bare_ring_row("star", star_ring(vertices, 0.5)));
  }
}

std::vector<JointTarget> joint_targets() {
  JointTarget near{"locate/*/near, geometric mean", {}, at_least_speedup(50, "geos")};
  for (const NamedShape& shape : outlines()) near.rows.push_back("locate/" + shape.name + "/near");
  return {near};
}

void plan_locate_own_data(Plans& plans, const Settings& settings) {
  const NamedShape shape{std::filesystem::path(settings.polygons).stem().string(),
                         [merged = read_merged(settings.polygons)] { return merged; }};
  plans.push_back(build_row(shape));
  for (const std::string& source : settings.points) plans.push_back(query_row(shape, source));
}

}  // namespace sameside::bench
