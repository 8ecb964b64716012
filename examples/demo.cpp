// Locates ten million random points in an outline: sameside_demo data/brazil.wkt
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <random>
#include <stdexcept>
#include <vector>

#include <sameside/isa.hpp>
#include <sameside/locate.hpp>
#include <sameside/polygon.hpp>

#include "check.hpp"
#include "formats/shapes.hpp"
#include "formats/text_file.hpp"

namespace {

constexpr std::size_t point_count = 10'000'000;

/// Uniform between the least and the greatest of `bounds`.
std::vector<double> random_coordinates(const std::vector<double>& bounds, unsigned seed) {
  const auto [low, high] = std::minmax_element(bounds.begin(), bounds.end());
  std::uniform_real_distribution<double> uniform(*low, *high);
  std::mt19937_64 random(seed);
  std::vector<double> values(point_count);
  for (double& value : values) value = uniform(random);
  return values;
}

void run(const char* path) {
  const auto shapes = ss::formats::parse_wkt(ss::formats::read_text_file(path), path);
  const ss::formats::Shape& outline = shapes.front();
  if (shapes.size() > 1 || outline.member_starts.size() > 1 || outline.x.empty()) {
    throw std::runtime_error("the file must hold one polygon or multipolygon");
  }

  const ss::Polygon polygon =
      check(ss::Polygon::build(ss::points(outline.x, outline.y), outline.ring_offsets));

  const std::vector<double> x = random_coordinates(outline.x, 1);
  const std::vector<double> y = random_coordinates(outline.y, 2);
  std::vector<ss::Location> where(point_count);

  const auto start = std::chrono::steady_clock::now();
  check(ss::locate(ss::points(x, y), polygon, where));
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

  const auto total = [&](ss::Location location) {
    return std::count(where.begin(), where.end(), location);
  };
  std::printf("outline:  %s, %zu vertices\n", path, polygon.vertex_count());
  std::printf("points:   %zu\n", point_count);
  std::printf("inside:   %td\n", total(ss::Location::inside));
  std::printf("boundary: %td\n", total(ss::Location::boundary));
  std::printf("outside:  %td\n", total(ss::Location::outside));
  std::printf("rate:     %.1f million points a second (%s, one thread)\n",
              1e-6 * point_count / elapsed.count(), ss::isa_name(*ss::active_isa()));
}

}  // namespace

int main(int argc, char** argv) {
  return run_example(argc == 2, "sameside_demo OUTLINE.wkt", [&] { run(argv[1]); });
}
