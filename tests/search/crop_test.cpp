// A crop against the reference, which moves each point, tests its height and then locates it.
#include "sameside/crop.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

#include "reference/crop.hpp"
#include "support/fails_with.hpp"
#include "support/float_modes.hpp"
#include "support/hard_batches.hpp"
#include "support/hard_layers.hpp"
#include "support/hard_points.hpp"
#include "support/isa_test.hpp"
#include "support/references.hpp"
#include "support/stack_use.hpp"
#include "support/test_scheduler.hpp"

namespace sameside::test {
namespace {

/// Packed records, of 18 bytes for float, that end where readable memory does. Their heights are
/// on and around the ends of `band`, and some are not finite.
template <class T>
class Scan {
 public:
  Scan(const Cloud& ground, UpAxis up, Random& random)
      : memory_(ground.size() * record_bytes, 0, Fence::after) {
    std::ranges::fill(memory_.bytes(), 0xff);
    std::uint8_t* first = memory_.bytes().data();
    for (std::size_t i = 0; i < ground.size(); ++i) {
      const double level = random.pick(std::array{0.1, 1.0, 1.0, 1.75, 0.0});
      const double height = random.below(12) == 0
                                ? random.pick(non_finite_numbers)
                                : step(level, random.integer(-1, 1), precision_of<T>);
      const auto [x, y, z] = turned(V3{ground.x()[i], ground.y()[i], height}, up);
      const T record[] = {static_cast<T>(x), static_cast<T>(y), static_cast<T>(z)};
      std::memcpy(first + i * record_bytes + 6, record, sizeof(record));
    }
    cloud =
        points<T>(Records{first, ground.size(), record_bytes}, 6, 6 + sizeof(T), 6 + 2 * sizeof(T));
  }

  Points3<T> cloud;

 private:
  static constexpr std::size_t record_bytes = 3 * sizeof(T) + 6;
  GuardedBytes memory_;
};

template <class T>
CloudFilter<T> band(UpAxis up = UpAxis::z) {
  return {.low = 0.1, .high = 1.75, .up = up};
}

template <class T, class PlainZone>
Truths crop_truths(const Points3<T>& cloud, const PlainZone& zone, const CloudFilter<T>& filter) {
  Truths truths(cloud.size(), {.finite = false});
  for (std::size_t i = 0; i < cloud.size(); ++i) {
    if (const auto found = reference::crop({cloud.x[i], cloud.y[i], cloud.z[i]}, zone, filter))
      truths[i] = {found->location(), found->is_filled};
  }
  return truths;
}

template <class T>
void expect_every_form(const Points3<T>& cloud, const Zone& zone, const CloudFilter<T>& filter,
                       const Truths& truths, MatchOptions options) {
  const std::size_t total = count_matches(truths, options);
  MatchOptions halfway = options;
  halfway.threshold = total / 2;
  const auto describe_point = [&](std::size_t i) {
    return describe({{cloud.x[i], cloud.y[i], cloud.z[i]}});
  };
  for (const Query& query : {Query{Form::bytes, options},
                             {Form::bits, options},
                             {Form::count, options},
                             {Form::count, halfway},
                             {Form::select, options, total / 2},
                             {Form::select, options, total + 3}}) {
    const auto run = [&](auto out) { return run_match(query, out, cloud, zone, filter); };
    ASSERT_TRUE(answers(run, describe_point, query, truths, 3));
  }
}

MatchOptions any_rule(Random& random) {
  return {.boundary = static_cast<BoundaryRule>(random.below(3)), .invert = random.below(3) == 0};
}

/// None; exact ones, which keep points on edges; one that rounds; and one that overflows.
template <class T>
std::vector<std::optional<Affines3<T>>> maps() {
  const T huge = std::numeric_limits<T>::max() / 2;
  return {std::nullopt, affine<T>({1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}),
          affine<T>({0, -1, 0, 2}, {1, 0, 0, 0.5}, {0, 0, 1, 0.75}),
          *rigid(quaternion<T>(0.01, 0.02, 0.1, 1), point<T>(0.1, -0.2, 0.3)),
          affine<T>({1, 0, 0, 0}, {0, huge, 0, 0}, {huge, 0, 1, 0})};
}

template <class T>
void expect_reference_answers() {
  Random random = seeded_random();
  for (const Layer& layer : small_layers(random.pick(precisions), random)) {
    SCOPED_TRACE(layer.name);
    for (const auto& map : maps<T>()) {
      const FillRule fill_rule = random.pick(fill_rules);
      const Polygon polygon = *layer.merged({.fill_rule = fill_rule});
      CloudFilter<T> filter = random.below(4) == 0 ? CloudFilter<T>{} : band<T>();
      filter.map = map;
      filter.up = static_cast<UpAxis>(random.below(3));
      const std::size_t size = random.below(12) == 0 ? 2100 : random.below(130);
      const Scan<T> scan(hard_points(layer.outline, size, precision_of<T>, random), filter.up,
                         random);
      const Truths truths =
          crop_truths(scan.cloud, plain_polygon(layer.outline, fill_rule), filter);
      for (const Zone& zone : {Zone(polygon), Zone(layer.outline.rings(fill_rule))})
        expect_every_form(scan.cloud, zone, filter, truths, any_rule(random));
    }
  }
}

using Crop = IsaTest;
SAMESIDE_ON_EVERY_ISA(Crop);

TEST_P(Crop, MatchesTheReference) {
  expect_reference_answers<float>();
  expect_reference_answers<double>();
}

/// Lattice points against a circle of radius 5, which twelve of them are on, at a scale that
/// keeps them exact.
template <class T>
void expect_exact_disc(double scale, double radius, int beyond_rim, Random& random) {
  Cloud ground(precision_of<T>);
  Truths flat;
  for (int i = 0; i < 13 * 13; ++i) {
    const int x = i % 13 - 6, y = i / 13 - 6;
    const int beyond = x * x + y * y == 25 ? beyond_rim : x * x + y * y - 25;
    ground.add((x + 1) * scale, (y - 2) * scale);
    flat.push_back({beyond == 0  ? Location::boundary
                    : beyond < 0 ? Location::inside
                                 : Location::outside,
                    beyond < 0 || (beyond == 0 && x < 0)});
  }
  const Scan<T> scan(ground, UpAxis::y, random);
  const CloudFilter<T> filter = band<T>(UpAxis::y);
  const Disc disc{scale, -2 * scale, radius};
  EXPECT_EQ(crop_truths(points(ground.x(), ground.y(), ground.x()), disc, {}), flat);
  const Truths truths = crop_truths(scan.cloud, disc, filter);
  for (BoundaryRule rule : boundary_rules) {
    expect_every_form(scan.cloud, disc, filter, truths,
                      {.boundary = rule, .invert = random.below(2) == 0});
  }
}

TEST_P(Crop, IsExactOnTheRimOfADisc) {
  Random random = seeded_random();
  for (double scale : {1.0, 1234567.0, 0x1p-149, 0x1p124, 0x1p-1070, 0x1p-540, 0x1p1020}) {
    for (int ulps : {-1, 0, 1}) {
      const double radius = step(5 * scale, ulps, Precision::binary64);
      expect_exact_disc<double>(scale, radius, -ulps, random);
      if (nearest_finite(scale, Precision::binary32) == scale)
        expect_exact_disc<float>(scale, radius, -ulps, random);
    }
  }
}

TEST_P(Crop, KeepsNothingOfAnEmptyBandAndOnlyTheCentreOfAnEmptyDisc) {
  const auto origin = point(0.0F, 0.0F, 0.0F);
  for (const auto& [low, high] : {std::pair(1.0, -1.0),
                                  {infinity, infinity},
                                  {1e-60, 1e-50},
                                  {-infinity, -infinity},
                                  {-1e300, -1e200}}) {
    const CloudFilter<float> filter{.low = low, .high = high};
    EXPECT_EQ(*count(origin, Disc{0, 0, 1}, filter), 0U);
    EXPECT_EQ(*count(origin, Disc{0, 0, 1}, filter, {.invert = true}), 1U);
  }
  EXPECT_EQ(*count(origin, Disc{}, {.low = 0, .high = -0.0}), 1U);
  EXPECT_EQ(*count(origin, Disc{}, {}, {.boundary = BoundaryRule::half_open}), 0U);
  EXPECT_EQ(*count(origin, Disc{1e-320, 0, 0}, {}), 0U);
}

TEST_P(Crop, CountsEachOfSeveralZonesOnAnyThreads) {
  Random random = seeded_random();
  const Scene scene = sample_scene(70'001, Precision::binary32);
  const Scan<float> scan(scene.points, UpAxis::z, random);
  CloudFilter<float> filter = band<float>();
  filter.map = maps<float>()[3];
  const Polygon polygon = *build_polygon(scene.outline.rings()), empty;
  const Outline footprint = star(8, Precision::binary64, random);
  const std::vector<Zone> zones{footprint.rings(), Disc{4, 1, 3}, polygon, empty, Disc{99, 0, 1}};
  TestScheduler scheduler{.order = TestScheduler::Order::concurrent};
  for (std::size_t threshold : {SIZE_MAX, std::size_t{900}, std::size_t{0}}) {
    for (const Threads& threads : {Threads(), scheduler.threads(3)}) {
      MatchOptions options = any_rule(random);
      options.threshold = threshold;
      std::vector<std::uint64_t> expected, counts(zones.size(), 77);
      for (const Zone& zone : zones) expected.push_back(*count(scan.cloud, zone, filter, options));
      options.threads = threads;
      ASSERT_TRUE(count(scan.cloud, zones, filter, counts, options));
      EXPECT_EQ(counts, expected);
    }
  }
  expect_every_form(
      scan.cloud, polygon, filter,
      crop_truths(scan.cloud, plain_polygon(scene.outline, FillRule::even_odd), filter),
      scheduler.threads(3));
  EXPECT_GT(scheduler.most_tasks, 1U);
}

TEST_P(Crop, AllocatesNothingAndFitsAFibersStack) {
  Random random = seeded_random();
  const Scene scene = sample_scene(3000);
  const Scan<double> scan(scene.points, UpAxis::z, random);
  const CloudFilter<double> filter{.map = maps<double>()[1]};
  const Polygon polygon = *build_polygon(scene.outline.rings());
  std::vector<Zone> zones{polygon, scene.outline.rings()};
  zones.resize(max_zones, Disc{0, 0, 5});
  std::vector<std::uint64_t> counts(max_zones);
  std::vector<std::uint32_t> indices(3000);
  std::vector<std::uint8_t> bits(3000 / 8);
  expect_no_heap_and_little_stack(most_stack_bytes, [&] {
    EXPECT_TRUE(count(scan.cloud, zones, filter, counts).ok());
    for (std::size_t i = 0; i < 3; ++i) {
      EXPECT_EQ(*select(scan.cloud, zones[i], filter, indices), counts[i]);
      EXPECT_TRUE(contains(scan.cloud, zones[i], filter, Bits(bits)).ok());
    }
  });
}

TEST_P(Crop, IgnoresTheCallersFloatMode) {
  const std::vector<float> x{0x1p-149F, 0x3p-149F, 0, 0}, z{0x1p-149F, 0x1p-149F, 0, 0x2p-149F};
  const CloudFilter<float> filter{.map = maps<float>()[1], .low = 1e-50, .high = 0x1.8p-149};
  for (std::uint64_t change : mode_changes) {
    std::vector<std::uint8_t> mask(4);
    in_mode(change, [&] {
      EXPECT_TRUE(contains(points(x, x, z), Disc{0, 0, 0x1p-148}, filter, mask).ok());
      EXPECT_FALSE(contains(points(x, x, z), Disc{0, 0, -0x1p-1074}, filter, mask).ok());
    });
    EXPECT_EQ(mask, (std::vector<std::uint8_t>{1, 0, 0, 0}));
  }
}

TEST(CropErrors, NameTheFaultAndWriteNothing) {
  std::vector<double> x{0, 1, 0}, y{0, 0, 1}, broken{0, 1, not_a_number};
  const auto cloud = points(x, y, y);
  const Disc disc{0, 0, 9};
  GuardedBytes mask(3);
  const auto refuses = [&](const Zone& zone, const CloudFilter<double>& filter) {
    return fails_with(contains(cloud, zone, filter, mask.bytes()), ErrorCode::invalid_argument);
  };
  EXPECT_TRUE(refuses(disc, {.low = not_a_number}));
  EXPECT_TRUE(refuses(disc, {.high = not_a_number}));
  EXPECT_TRUE(refuses(disc, {.up = static_cast<UpAxis>(3)}));
  EXPECT_TRUE(refuses(disc, {affine<double>({1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, infinity})}));
  for (const Disc& bad : {Disc{0, 0, -1}, Disc{0, 0, infinity}, Disc{0, not_a_number, 1}})
    EXPECT_TRUE(refuses(bad, {}));
  EXPECT_TRUE(fails_with(contains(cloud, ring(points(x, broken)), {}, mask.bytes()),
                         ErrorCode::non_finite, 2));
  EXPECT_TRUE(fails_with(contains(cloud, disc, {affines(cloud, cloud, cloud, cloud)}, mask.bytes()),
                         ErrorCode::size_mismatch, 3));
  EXPECT_TRUE(
      fails_with(contains(cloud, disc, {}, mask.bytes().first(2)), ErrorCode::size_mismatch, 2));
  EXPECT_TRUE(
      fails_with(contains(cloud, disc, {}, Bits(mask.bytes())), ErrorCode::size_mismatch, 3));
  EXPECT_TRUE(fails_with(contains(cloud, disc, {}, {reinterpret_cast<std::uint8_t*>(y.data()), 3}),
                         ErrorCode::overlapping_views));
  EXPECT_TRUE(mask.untouched());

  std::vector<Zone> zones(max_zones + 1, disc);
  std::vector<std::uint64_t> counts(zones.size(), 77);
  EXPECT_TRUE(fails_with(count(cloud, zones, {}, counts), ErrorCode::too_large, max_zones));
  zones = {disc, disc};
  EXPECT_TRUE(fails_with(count(cloud, zones, {}, counts), ErrorCode::size_mismatch, counts.size()));
  zones[1] = Disc{0, 0, -1};
  EXPECT_TRUE(
      fails_with(count(cloud, zones, {}, {counts.data(), 2}), ErrorCode::invalid_argument, 1));
  EXPECT_EQ(std::ranges::count(counts, 77), std::ssize(counts));
}

TEST(Rigid, RotatesAndThenTranslates) {
  // A third of a turn, from x to y to z, by a quaternion that is not of unit length.
  const Affines3<double> map = *rigid(quaternion(2.0, 2.0, 2.0, 2.0), point(10.0, 20.0, 30.0));
  double x[1], y[1], z[1];
  ASSERT_TRUE(transform(point(1.0, 2.0, 3.0), map, mutable_points(x, y, z)));
  EXPECT_EQ((std::array{x[0], y[0], z[0]}), (std::array{13.0, 21.0, 32.0}));
}

TEST(Rigid, RefusesWhatIsNotOneMotion) {
  const auto still = quaternion(0.0, 0.0, 0.0, 1.0);
  const auto origin = point(0.0, 0.0, 0.0);
  const std::array two{1.0, 1.0};
  for (double w : {0.0, infinity, not_a_number})
    EXPECT_TRUE(
        fails_with(rigid(quaternion(0.0, 0.0, 0.0, w), origin), ErrorCode::invalid_argument));
  EXPECT_TRUE(fails_with(rigid(still, points(two, two, two)), ErrorCode::size_mismatch, 2));
  EXPECT_TRUE(
      fails_with(rigid(quaternions(two, two, two, two), origin), ErrorCode::size_mismatch, 2));
}

}  // namespace
}  // namespace sameside::test
