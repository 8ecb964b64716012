// Data on which a grid may turn slow: one far-off part, and random layouts.
#include <algorithm>
#include <cmath>
#include <utility>

#include "suites/index_queries.hpp"
#include "suites/suites.hpp"
#include "workloads/scenes.hpp"

namespace sameside::bench {
namespace {

constexpr std::size_t layout_count = 24;
constexpr std::size_t layout_polygons = 20'000;
constexpr std::size_t layout_points = 50'000;
// GEOS takes microseconds a point on these shapes.
constexpr std::size_t most_peer_points = 20'000;

Shape square(double x, double y, double side) {
  return {{x, x + side, x + side, x}, {y, y, y + side, y + side}, {0, 4}};
}

/// Like the buildings of a few streets, in degrees.
Features small_boxes() {
  Features boxes;
  for (int row = 0; row < 100; ++row) {
    for (int column = 0; column < 100; ++column) {
      boxes.push_back(square(-74 + column * 1e-4, 40 + row * 1e-4, 5e-5));
    }
  }
  return boxes;
}

/// No point is in a far-off part, so every contender gives the same answers.
template <class Answer>
void fill_far_row(Row& row, Features features, const std::string& workload) {
  const Shape rings = merge(features);
  const auto queries = fill_queries<Answer>(
      row, features, points_from(workload, rings, row.settings), most_peer_points);
  const Box box = bounds(rings);
  const double width = std::max(box.max_x - box.min_x, box.max_y - box.min_y);
  features.emplace_back();
  for (const double widths : {3.0, -30.0, 1e3, -1e4, 1e6, -1e9, 1e16, -1e100, 1e300}) {
    const double offset = widths * width;
    // The part grows with its distance, or rounding would collapse it.
    const double side = std::max(width / 200, std::abs(offset) * 1e-12);
    features.back() = square(box.min_x + offset, box.min_y + offset, side);
    add_own(row, "sameside, a part " + shortest(widths) + " widths off", queries, features);
  }
}

std::optional<double> slowest_over_own(const RowResult& row, const Measurement& own) {
  double slowest = 0;
  for (const Measurement& other : row.measurements) {
    if (&other == &own || other.label.isa != own.label.isa || other.label.threads != 1) continue;
    slowest = std::max(slowest, other.timing.median());
  }
  return slowest / own.timing.median();
}

template <class Answer>
void plan_far(Plans& plans, const std::string& name, Features (*make)()) {
  for (const char* workload : {"uniform", "near"}) {
    plans.push_back({.name = "far/" + name + "/" + workload,
                     .fill = [=](Row& row) { fill_far_row<Answer>(row, make(), workload); },
                     .targets = {{"slowest time / that without", true, 3, slowest_over_own}},
                     .is_brief = true});
  }
}

template <class Answer>
RowPlan layout_row(std::size_t number, const std::string& query) {
  const auto fill = [number](Row& row) {
    const std::size_t size = row.settings.count.value_or(layout_points);
    Layout layout = random_layout(std::min(size, layout_polygons), size,
                                  row.settings.seed * layout_count + number);
    fill_queries<Answer>(row, layout.scene.features, std::move(layout.scene.points),
                         most_peer_points);
    row.note(layout.description);
  };
  return {.name = "layouts/" + std::to_string(number) + "/" + query,
          .fill = fill,
          .targets = {at_least_speedup(1, "geos")},
          .is_brief = true};
}

}  // namespace

void plan_cliffs(Plans& plans) {
  plan_far<Location>(plans, "brazil", [] { return Features{outline("brazil")}; });
  plan_far<Location>(plans, "boxes", small_boxes);
  plan_far<std::int32_t>(plans, "us_counties", [] {
    return formats::read_shapes(shared_file("data/us_counties.geojson"));
  });
  for (std::size_t number = 1; number <= layout_count; ++number) {
    plans.push_back(layout_row<std::int32_t>(number, "find"));
    plans.push_back(layout_row<Location>(number, "locate"));
  }
}

}  // namespace sameside::bench
