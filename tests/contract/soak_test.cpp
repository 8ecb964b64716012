// Near-degenerate queries in bulk: the index against the reference, and a sample of the
// reference against the oracle.
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <iostream>

#include "oracle/rational.hpp"
#include "oracle/shared_folder.hpp"
#include "support/hard_batches.hpp"

namespace sameside::test {
namespace {

Outline small_shape(Precision precision, Random& random) {
  const ExponentRange range = exponent_range(precision);
  const int lattice = random.pick(std::array{0, 0, 2, 7, 1000});
  const double offset = random.pick(std::array{0.0, 0.0, 0.0, 3.7, 1e4, -1e7});
  const int exponent = random.below(32) == 0 ? random.integer(range.lowest, range.highest) : 0;
  const double squash = random.below(8) == 0 ? 1e-6 : 1;
  Outline outline(precision);
  for (int left = random.integer(3, random.pick(std::array{8, 24, 64})); left > 0;) {
    const int size = random.below(2) == 0 ? left : random.integer(1, left);
    const bool scribbles = size < 8 || random.below(8) == 0;
    for (int i = 0; i < size; ++i) {
      const double angle = scribbles ? random.between(0, 7) : 6.283 * i / size;
      const double radius = random.between(0.3, 1);
      const auto place = [&](double unit) {
        const double on_grid = lattice == 0 ? radius * unit : std::round(radius * unit * lattice);
        return std::ldexp(on_grid + offset, exponent);
      };
      outline.vertices.add(place(std::cos(angle)), place(std::sin(angle) * squash));
    }
    outline.end_ring();
    left -= size;
  }
  return outline;
}

/// Quicker than `step`. A step down from zero gives a NaN, which is a fair query too.
template <class T>
double nudged(double value, int ulps) {
  using Bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
  return std::bit_cast<T>(static_cast<Bits>(std::bit_cast<Bits>(static_cast<T>(value)) + ulps));
}

/// On an edge as nearly as it rounds, or up to two ulps from there.
Cloud points_on_edges(const Outline& outline, std::size_t count, Precision precision,
                      Random& random) {
  const std::vector<double>&x = outline.vertices.x(), &y = outline.vertices.y();
  const auto nudge = precision == Precision::binary32 ? nudged<float> : nudged<double>;
  constexpr std::array ulps{0, 0, 0, 0, -1, 1, -2, 2};
  Cloud cloud(precision);
  while (cloud.size() < count) {
    const std::size_t a = random.below(x.size());
    const std::size_t b = outline.vertex_after(a);
    for (int i = 0; i < 4; ++i) {
      const std::size_t bits = random.below(SIZE_MAX);
      const double t = (bits >> 6 & 3) == 0 ? static_cast<double>(bits >> 8 & 7) / 8
                                            : static_cast<double>(bits >> 11) * 0x1p-53;
      cloud.add_unrounded(nudge(x[a] + (x[b] - x[a]) * t, ulps[bits & 7]),
                          nudge(y[a] + (y[b] - y[a]) * t, ulps[bits >> 3 & 7]));
    }
  }
  return cloud;
}

/// Stops at the first difference.
void soak(const Outline& outline, const Cloud& cloud, std::size_t oracle_points, Random& random) {
  const FillRule fill_rule = random.pick(fill_rules);
  const Query query = deciding_queries[random.below(3) == 0 ? 1 : 0];
  const Truths truths = reference_truths({outline, cloud}, fill_rule);
  const Region indexed(outline, random.below(3) == 0 ? IndexKind::coarse : IndexKind::fine,
                       fill_rule);
  for (const Isa isa : available_isas()) {
    // The scalar index would double the time, so it gets a share.
    if (isa == Isa::scalar && cloud.size() < 1'000'000 && random.below(8) != 0) continue;
    const ScopedIsa forced(isa);
    ASSERT_TRUE(answers(indexed, query, cloud.view(), truths)) << isa_name(isa);
  }

  Scene sample{outline, Cloud(cloud.precision())};
  for (std::size_t i = 0; i < oracle_points; ++i)
    sample.points.add_unrounded(cloud.x()[i], cloud.y()[i]);
  ASSERT_TRUE(std::ranges::equal(rational_truths(sample)[fill_rule],
                                 std::span(truths).first(oracle_points)));
}

void soak_small_shapes(std::size_t shapes, std::size_t points_each) {
  Random random = seeded_random();
  for (std::size_t i = 0; i < shapes && !testing::Test::HasFailure(); ++i) {
    const Outline outline = small_shape(random.pick(precisions), random);
    const Precision precision =
        random.below(4) == 0 ? random.pick(precisions) : outline.vertices.precision();
    soak(outline, points_on_edges(outline, points_each, precision, random), 20, random);
  }
}

TEST(Soak, AMillionQueriesOnSmallShapes) { soak_small_shapes(500, 2000); }

TEST(SlowSoak, ABillionQueriesOnSmallShapes) { soak_small_shapes(50'000, 20'000); }

TEST(SlowSoak, AMillionQueriesOnEachRealOutline) {
  const char* shared = std::getenv("SAMESIDE_SHARED");
  const std::filesystem::path folder =
      shared != nullptr ? std::filesystem::path(shared) / "data" : SAMESIDE_DATA_DIR;
  Random random = seeded_random();
  std::size_t outlines = 0;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.path().extension() != ".wkt" && file.path().extension() != ".geojson") continue;
    const Layer layer = read_layer(file.path());
    soak(layer.outline, points_on_edges(layer.outline, 1'000'000, Precision::binary64, random),
         1000, random);
    std::cout << layer.name << ": " << layer.outline.vertices.size() << " vertices\n";
    ++outlines;
  }
  EXPECT_GE(outlines, 3U);
}

}  // namespace
}  // namespace sameside::test
