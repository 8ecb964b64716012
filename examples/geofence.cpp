// Sends a million random points to the counties, or any polygons, that hold them, and shades each
// by its share. Then it follows a trip across them:
// sameside_geofence us_counties.geojson map.svg -125 24 -66 50
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <numeric>
#include <random>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <sameside/sameside.hpp>

#include "check.hpp"
#include "formats/encoding.hpp"
#include "formats/number.hpp"
#include "formats/shapes.hpp"
#include "svg.hpp"

namespace {

constexpr std::size_t point_count = 1'000'000;

std::string name_of(const ss::formats::Shape& shape, std::size_t index) {
  for (const ss::formats::Property& property : shape.properties) {
    if (property.name == "name" && !property.text.empty()) return property.text;
  }
  return "polygon " + std::to_string(index);
}

/// `share` is from 0, pale, to 1, dark.
void draw(const ss::formats::Shape& shape, double share, Svg& svg) {
  const auto trace = [&]() -> Svg& {
    for (std::size_t ring = 0; ring < shape.ring_count(); ++ring) {
      const std::size_t first = shape.ring_offsets[ring];
      svg.path(ss::points(shape.x, shape.y).slice(first, shape.ring_offsets[ring + 1] - first));
    }
    return svg;
  };
  trace().fill("hsl(210,60%," + std::to_string(std::lround(95 - 65 * std::sqrt(share))) + "%)");
  trace().stroke("#00000018");
}

/// Draws a weaving trip across the box, marks each entry into a polygon, and returns their number.
std::size_t follow_trip(const ss::PolygonSet& set, const ss::Bounds2<double>& box, Svg& svg) {
  constexpr std::size_t legs = 200;
  std::vector<double> x, y;
  for (std::size_t i = 0; i <= legs; ++i) {
    const double progress = static_cast<double>(i) / legs;
    x.push_back(std::lerp(box.low[0], box.high[0], progress));
    y.push_back(std::lerp(box.low[1], box.high[1], 0.5 + 0.2 * std::sin(9 * progress)));
  }
  const auto from = ss::points(x, y).slice(0, legs), to = ss::points(x, y).slice(1, legs);
  // With no outputs, the call only counts.
  const std::size_t total = check(ss::crossings(from, to, set, {}));
  std::vector<std::uint32_t> leg(total);
  std::vector<double> t(total);
  std::vector<std::uint8_t> enters(total);
  check(ss::crossings(from, to, set, {.segment = leg, .t = t, .enters = enters}));

  for (std::size_t i = 0; i < legs; ++i) svg.line(x[i], y[i], x[i + 1], y[i + 1], "#c1121f");
  for (std::size_t k = 0; k < total; ++k) {
    const auto along = [&](const std::vector<double>& axis) {
      return std::lerp(axis[leg[k]], axis[leg[k] + 1], t[k]);
    };
    if (enters[k] != 0) svg.circle(along(x), along(y), (box.high[0] - box.low[0]) / 500, "#c1121f");
  }
  return std::ranges::count(enters, 1);
}

void run(const char* polygons_path, const char* svg_path, std::span<char*> corners) {
  if (std::error_code ignored; std::filesystem::equivalent(polygons_path, svg_path, ignored)) {
    throw std::runtime_error("the picture would overwrite the polygons");
  }
  const std::vector<ss::formats::Shape> shapes = ss::formats::read_shapes(polygons_path);
  const ss::formats::PolygonColumns columns = ss::formats::polygon_columns(shapes);
  const auto vertices = ss::points(columns.x, columns.y);
  const ss::PolygonSet set =
      check(ss::PolygonSet::build(vertices, columns.ring_offsets, columns.polygon_offsets));

  ss::Bounds2<double> box = check(ss::bounds(vertices));
  for (std::size_t i = 0; i < corners.size(); ++i) {
    (i < 2 ? box.low : box.high)[i % 2] = ss::formats::parse_number(corners[i]).value_or(NAN);
  }
  std::mt19937_64 random(1);
  const auto scatter = [&](double low, double high) {
    if (!std::isnormal(high - low) || low > high) {
      throw std::runtime_error(
          corners.empty() ? "the polygons cover no area"
                          : "the box needs four numbers, with WEST < EAST and SOUTH < NORTH");
    }
    std::vector<double> values(point_count);
    for (double& value : values) value = std::uniform_real_distribution(low, high)(random);
    return values;
  };
  const std::vector<double> x = scatter(box.low[0], box.high[0]);
  const std::vector<double> y = scatter(box.low[1], box.high[1]);

  // Under half_open, a point on the border of two counties belongs to just one.
  std::vector<std::int32_t> owners(point_count);
  check(ss::find(ss::points(x, y), set, owners,
                 {.boundary = ss::BoundaryRule::half_open, .threads = ss::Threads{0}}));

  std::vector<std::size_t> counts(shapes.size());
  for (const std::int32_t owner : owners) {
    if (owner >= 0) ++counts[columns.feature[owner]];
  }
  std::vector<std::size_t> ranking(shapes.size());
  std::iota(ranking.begin(), ranking.end(), 0);
  std::ranges::sort(ranking, [&](std::size_t a, std::size_t b) {
    return std::pair(counts[b], a) < std::pair(counts[a], b);
  });

  Svg svg(box);
  for (const std::size_t i : ranking) {
    const auto most = static_cast<double>(std::max<std::size_t>(counts[ranking[0]], 1));
    draw(shapes[i], static_cast<double>(counts[i]) / most, svg);
  }
  const auto say = [&](std::size_t count, const std::string& place) {
    const std::string line = std::to_string(count) + " in " + place;
    std::puts(line.c_str());
    svg.caption(ss::formats::printable(line));
  };
  say(std::ranges::count(owners, -1), "no polygon");
  ranking.resize(std::min<std::size_t>(ranking.size(), 3));
  for (const std::size_t i : ranking) say(counts[i], name_of(shapes[i], i));
  svg.caption("entries along the trip: " + std::to_string(follow_trip(set, box, svg)), "#c1121f");
  svg.save(svg_path);
}

}  // namespace

int main(int argc, char** argv) {
  return run_example(argc == 3 || argc == 7,
                     "sameside_geofence POLYGONS OUT.svg [WEST SOUTH EAST NORTH]", [&] {
                       run(argv[1], argv[2], {argv + 3, argv + argc});
                     });
}
