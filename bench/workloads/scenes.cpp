#include "workloads/scenes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>
#include <utility>
#include <vector>

#include "workloads/random.hpp"

namespace sameside::bench {
namespace {

using std::numbers::pi;

/// An ellipse, with its half axes.
struct Oval {
  double x, y, length, width, angle = 0;

  /// The place `along` its length and `across` it, each from -1 to 1 within it.
  [[nodiscard]] std::array<double, 2> at(double along, double across) const {
    const double cos = std::cos(angle), sin = std::sin(angle);
    return {x + (along * length * cos - across * width * sin),
            y + (along * length * sin + across * width * cos)};
  }
  /// A random place, spread normally in a round one and evenly along a thin one.
  std::array<double, 2> sample(Random& random) const {
    const double along = width < length ? random.between(-1, 1) : random.gaussian();
    return at(along, random.gaussian());
  }
};

/// Polygons of one kind. Each is inscribed in an oval from `draw`.
struct Group {
  std::size_t polygons, corners;
  std::function<Oval(Random&)> draw;
};

/// Half the points are in or beside a polygon, and half are spread as the polygons are.
Scene scatter(const std::vector<Group>& groups, std::size_t points, Random& random) {
  constexpr double beside = 1.2;  // of an oval's size
  Scene scene;
  std::vector<std::pair<Oval, const Group*>> drawn;
  for (const Group& group : groups) {
    const double step = 2 * pi / static_cast<double>(group.corners);
    for (std::size_t i = 0; i < group.polygons; ++i) {
      const Oval& oval = drawn.emplace_back(group.draw(random), &group).first;
      Shape& shape = scene.features.emplace_back();
      for (std::size_t corner = 0; corner < group.corners; ++corner) {
        const double angle = step * (static_cast<double>(corner) + 0.5);
        const auto [x, y] = oval.at(std::cos(angle), std::sin(angle));
        shape.x.push_back(x);
        shape.y.push_back(y);
      }
      shape.ring_offsets.push_back(static_cast<std::uint32_t>(group.corners));
    }
  }
  for (std::size_t i = 0; i < points; ++i) {
    const auto& [chosen, group] = drawn[random.below(drawn.size())];
    const Oval oval = random.below(2) == 0 ? chosen : group->draw(random);
    const double along = random.between(-beside, beside);
    const auto [x, y] = oval.at(along, random.between(-beside, beside));
    scene.points.x.push_back(x);
    scene.points.y.push_back(y);
  }
  return scene;
}

double power_of_ten(Random& random, double lowest, double highest) {
  return std::pow(10, random.between(lowest, highest));
}

/// One in three lies along an axis, as much real data does.
double any_angle(Random& random) {
  return random.below(3) == 0 ? pi / 2 * static_cast<double>(random.below(2)) : pi * random.unit();
}

/// Equal clusters or corridors, nested up to three deep. Appends what they are to `words`.
std::vector<Oval> random_sites(Random& random, std::string& words) {
  const double first_reach = power_of_ten(random, -1, 1.5);
  std::vector<Oval> sites{{-74, 40, first_reach, first_reach}};
  const std::size_t levels = 1 + random.below(3);
  for (std::size_t level = 0; level < levels; ++level) {
    const auto each = static_cast<std::size_t>(power_of_ten(random, 0, 1.4));
    const double reach = sites[0].length * power_of_ten(random, -2.5, 0);
    const bool is_corridor = random.below(3) == 0;
    const double width = is_corridor ? reach * power_of_ten(random, -5, -1.5) : reach;
    std::vector<Oval> inner;
    for (std::size_t i = 0; i < sites.size() * each; ++i) {
      const auto [x, y] = sites[i / each].sample(random);
      inner.push_back({x, y, reach, width, any_angle(random)});
    }
    sites = std::move(inner);
    words += std::to_string(each) + (is_corridor ? " corridor" : " cluster");
    words += each == 1 ? " of " : "s of ";
  }
  return sites;
}

Group random_group(std::size_t polygons, Random& random, std::string& words) {
  enum Kind { specks, overlaps, mixed, parallel_strips, crossing_strips };
  constexpr std::array names{"small polygons", "overlapping polygons", "mixed sizes",
                             "parallel strips", "crossing strips"};
  const std::vector<Oval> sites = random_sites(random, words);
  const auto kind = static_cast<Kind>(random.below(names.size()));
  words += names[kind];
  const bool is_strips = kind == parallel_strips || kind == crossing_strips;
  // The box of a strip holds most of the others, which makes a peer very slow.
  if (is_strips) polygons = (polygons + 9) / 10;
  const double share =
      std::min(1.0, static_cast<double>(sites.size()) / static_cast<double>(polygons));
  const double reach = sites[0].length;
  const double spacing = std::max(std::sqrt(reach * sites[0].width * share), reach * share);
  const double radius =
      spacing * (kind == overlaps ? random.between(3, 10) : power_of_ten(random, -1.5, 0));
  const double slant = any_angle(random);
  const auto draw = [=](Random& from) -> Oval {
    const auto [x, y] = sites[from.below(sites.size())].sample(from);
    if (is_strips) {
      return {x, y, reach * from.between(0.2, 2), reach * share * from.unit(),
              kind == parallel_strips ? slant : pi * from.unit()};
    }
    // The root keeps the largest of a millionfold range rare.
    const double size = kind == mixed ? reach * std::pow(1e-6, std::pow(from.unit(), 0.25))
                                      : radius * from.between(0.5, 1);
    return {x, y, size, size, pi * from.unit()};
  };
  return {polygons, is_strips ? 4 : 3 + random.below(14), draw};
}

Oval outlier(Random& random) {
  const double distance = power_of_ten(random, 2, 12);
  const auto [x, y] = Oval{0, 0, distance, distance}.sample(random);
  const double size = distance * power_of_ten(random, -9, -2);
  return {x, y, size, size};
}

}  // namespace

Scene footprints(Settlement settlement, std::size_t polygons, std::size_t points,
                 std::uint64_t seed) {
  constexpr double metres_a_degree = 111'320;
  const auto [towns, deviation] = settlement;
  Random random(seed);
  std::vector<Oval> sites(towns);
  for (Oval& site : sites) {
    site = {random.between(-175, 175), random.between(-55, 65), deviation, deviation};
  }
  if (towns == 0) sites.push_back({10, 45, 7, deviation, pi / 4});
  const auto draw = [&sites](Random& from) {
    const auto [x, y] = sites[from.below(sites.size())].sample(from);
    const double radius = from.between(5, 20) / metres_a_degree;
    return Oval{x, y, radius / std::cos(y * pi / 180), radius};
  };
  return scatter({{polygons, 12, draw}}, points, random);
}

Scene discs(double depth, std::size_t polygons, std::size_t points, std::uint64_t seed) {
  const double radius = std::sqrt(depth / (pi * static_cast<double>(polygons)));
  const auto draw = [=](Random& from) { return Oval{from.unit(), from.unit(), radius, radius}; };
  Random random(seed);
  return scatter({{polygons, 32, draw}}, points, random);
}

Layout random_layout(std::size_t most_polygons, std::size_t points, std::uint64_t seed) {
  Random random(seed);
  std::string words;
  std::vector<Group> groups;
  const std::size_t count = 1 + random.below(3);
  for (std::size_t i = 0; i < count; ++i) {
    if (i > 0) words += "; ";
    groups.push_back(random_group((most_polygons + count - 1) / count, random, words));
  }
  if (random.below(2) == 0) {
    groups.push_back({1 + random.below(8), 4, outlier});
    words += "; outliers";
  }
  return {scatter(groups, points, random), words};
}

}  // namespace sameside::bench
