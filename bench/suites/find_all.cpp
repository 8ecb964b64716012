// `find_all` on overlapping discs. Times are for one match.
#include <algorithm>

#include "suites/index_queries.hpp"
#include "suites/suites.hpp"
#include "workloads/scenes.hpp"

namespace sameside::bench {
namespace {

constexpr std::size_t most_discs = 10'000;
// Each has dozens of matches.
constexpr std::size_t most_points = 100'000;
constexpr int shallow = 5, deep = 50;
constexpr const char* shallow_name = "sameside, shallow";

struct Discs {
  Discs(int depth, const Settings& settings)
      : scene(discs(depth, std::min(settings.batch_size(), most_discs),
                    std::min(settings.batch_size(), most_points), settings.seed)),
        set(FlatSet(scene.features).build()),
        matches(checked(find_all(points(scene.points.x, scene.points.y), set, {}))) {
    if (matches == 0) throw RowSkipped("--count is too small for a match");
  }

  void add_to(Row& row, const std::string& path, FindOutputs out, Job job) const {
    const auto call = [this, out](Threads threads) -> Result<void> {
      checked(find_all(points(scene.points.x, scene.points.y), set, out, {.threads = threads}));
      return {};
    };
    row.add_sameside(path, call, job, matches);
  }

  Scene scene;
  PolygonSet set;
  std::size_t matches;
};

void sort_each_points_matches(FindOutputs out) {
  for (std::size_t first = 0, end = 0; first < out.point.size(); first = end) {
    while (end < out.point.size() && out.point[end] == out.point[first]) ++end;
    std::ranges::sort(out.polygon.subspan(first, end - first));
  }
}

void fill_discs_row(Row& row, int depth) {
  const Discs& own = row.keep(Discs(depth, row.settings));
  const Scene& scene = own.scene;
  row.describe(size_in_words(scene.features) + ", " + grouped(scene.points.x.size()) +
                   " double points, " + grouped(own.matches) + " matches",
               own.matches, "match");
  const FindOutputs out{row.output<std::uint32_t>(), row.output<std::int32_t>()};
  own.add_to(row, "sameside", out, Job::same);
  if (depth != shallow)
    row.keep(Discs(shallow, row.settings)).add_to(row, shallow_name, out, Job::other);
  const auto add = [&](const Label& label, SetLocator& locator) {
    // A peer need not order its matches, so they are sorted off the clock.
    row.add({Label{.name = label.name},
             [&locator, &scene, out] { locator.find_all(scene.points.x, scene.points.y, out); },
             [out] { sort_each_points_matches(out); }});
  };
  with_each_peer(row, &Peer::make_set_locator, scene.features, add);
}

RowPlan discs_row(int depth, std::vector<Target> targets) {
  return {.name = "find-all/discs-" + std::to_string(depth),
          .fill = [depth](Row& row) { fill_discs_row(row, depth); },
          .targets = std::move(targets),
          .is_brief = true};
}

}  // namespace

void plan_find_all(Plans& plans) {
  plans.push_back(discs_row(shallow, {}));
  plans.push_back(discs_row(deep, {at_most_times_path(1.5, shallow_name)}));
}

}  // namespace sameside::bench
