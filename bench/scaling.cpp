// Prints how build time and memory grow when each hostile shape is made ten times larger.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "sameside/polygon_set.hpp"
#include "support/counting_allocator.hpp"
#include "support/hostile_shapes.hpp"

namespace {

namespace ss = sameside;

/// Each is for one vertex.
struct Cost {
  double nanoseconds, held_bytes, peak_bytes;
};

/// The least processor time of three builds.
template <class Build>
Cost cost_of(const ss::test::HostileRings& rings, Build build) {
  const auto vertices = static_cast<double>(rings.x.size());
  Cost least{1e300, 0, 0};
  for (int run = 0; run < 3; ++run) {
    ss::test::CountingAllocator counter;
    const std::clock_t start = std::clock();
    const auto shape = build(rings, ss::BuildOptions{.allocator = counter.allocator()});
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    if (!shape) {
      std::fprintf(stderr, "a build failed: %s\n", shape.error().message());
      std::exit(1);
    }
    least = {std::min(least.nanoseconds, seconds * 1e9 / vertices),
             static_cast<double>(counter.bytes_held) / vertices,
             static_cast<double>(counter.peak_bytes) / vertices};
  }
  return least;
}

auto polygon_of(const ss::test::HostileRings& rings, const ss::BuildOptions& options) {
  return ss::Polygon::build(ss::points(rings.x, rings.y), rings.ring_offsets, options);
}

auto set_of(const ss::test::HostileRings& rings, const ss::BuildOptions& options) {
  return ss::PolygonSet::build(ss::points(rings.x, rings.y), rings.ring_offsets,
                               rings.polygon_offsets, options);
}

void print(const Cost& small, const Cost& large) {
  std::printf(" %.0f | %.2f | %.0f | %.0f |", large.nanoseconds,
              large.nanoseconds / small.nanoseconds, large.held_bytes, large.peak_bytes);
}

}  // namespace

int main() {
  std::puts(
      "| Shape | Vertices | Polygon: ns | growth | B held | B peak "
      "| Set: ns | growth | B held | B peak |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
  for (const ss::test::HostileShape& shape : ss::test::hostile_shapes()) {
    const ss::test::HostileRings small = shape.make(shape.vertices);
    const ss::test::HostileRings large = shape.make(10 * shape.vertices);
    std::printf("| %s | %zu |", shape.name, large.x.size());
    print(cost_of(small, polygon_of), cost_of(large, polygon_of));
    print(cost_of(small, set_of), cost_of(large, set_of));
    std::puts("");
  }
}
