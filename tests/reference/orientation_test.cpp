// The orientation predicate against rational arithmetic.
#include <array>
#include <cmath>
#include <functional>
#include <set>

#include "oracle/rational.hpp"
#include "support/kernel_call.hpp"

namespace sameside::test {
namespace {

/// ax, ay, bx, by, px, py.
using Triple = std::array<double, 6>;

Side orientation_as(Precision precision, const Triple& t) {
  if (precision == Precision::binary64) return orientation(t[0], t[1], t[2], t[3], t[4], t[5]);
  const auto narrow = [&](std::size_t i) { return static_cast<float>(t[i]); };
  return orientation(narrow(0), narrow(1), narrow(2), narrow(3), narrow(4), narrow(5));
}

std::string describe_triple(const Triple& triple) {
  return describe({{triple.begin(), triple.end()}});
}

/// Checks the triples that `draw` makes, each in its three rotations.
void expect_exact(int count, const std::function<Triple(int, Precision, Random&)>& draw) {
  for (Precision precision : precisions) {
    Random random(4);
    std::set<Side> sides;
    for (int i = 0; i < count; ++i) {
      Triple t = draw(i, precision, random);
      for (double& value : t) value = nearest_finite(value, precision);
      const Side expected = rational_orientation(t[0], t[1], t[2], t[3], t[4], t[5]);
      sides.insert(expected);
      for (int turn = 0; turn < 3; ++turn) {
        ASSERT_EQ(orientation_as(precision, t), expected)
            << type_name(precision) << describe_triple(t);
        t = {t[2], t[3], t[4], t[5], t[0], t[1]};
      }
    }
    EXPECT_EQ(sides.size(), 3U) << "left, on and right must all occur";
  }
}

TEST(Orientation, LeftIsCounterClockwise) {
  for (Precision precision : precisions) {
    EXPECT_EQ(orientation_as(precision, {0, 0, 1, 0, 0, 1}), Side::left);
    EXPECT_EQ(orientation_as(precision, {0, 0, 1, 0, 0, -1}), Side::right);
    EXPECT_EQ(orientation_as(precision, {0, 0, 1, 0, 5, -0.0}), Side::on);
    EXPECT_EQ(orientation_as(precision, {1, 2, 1, 2, 3, 7}), Side::on);
  }
}

TEST(Orientation, IsInvalidWhenAnyCoordinateIsNotFinite) {
  for (Precision precision : precisions) {
    for (double bad : non_finite_numbers) {
      for (std::size_t place = 0; place < 6; ++place) {
        for (Triple triple : {Triple{}, Triple{1, 2, 4, 3, 2, 7}}) {
          triple[place] = bad;
          EXPECT_EQ(orientation_as(precision, triple), Side::invalid) << describe_triple(triple);
        }
      }
    }
  }
}

// The grid on which Kettner and others showed plain arithmetic failing.
TEST(Orientation, IsExactOnAGridOfUlps) {
  expect_exact(64 * 64, [](int i, Precision precision, Random&) {
    return Triple{12, 12, 24, 24, step(0.5, i % 64, precision), step(0.5, i / 64, precision)};
  });
}

TEST(Orientation, IsExactNearALineAtEveryScale) {
  expect_exact(20'000, [](int i, Precision precision, Random& random) {
    const ExponentRange range = exponent_range(precision);
    // A quarter have products that are barely subnormal.
    const int x_exponent = i % 4 == 0 ? range.lowest_normal / 2 - random.integer(0, 2)
                                      : random.integer(range.lowest, range.highest);
    const int y_exponent = i % 2 == 0 ? x_exponent : random.integer(range.lowest, range.highest);
    const double t = random.between(0, 1);
    Triple triple{};
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const double reach = std::ldexp(1.99, axis == 0 ? x_exponent : y_exponent);
      const double a = triple[axis] = nearest_finite(random.between(-reach, reach), precision);
      const double b = triple[axis + 2] = nearest_finite(random.between(-reach, reach), precision);
      triple[axis + 4] = step(a * (1 - t) + b * t, random.integer(-1, 1), precision);
    }
    return triple;
  });
}

// The large terms cancel, and leave the decision to ones hundreds of binades smaller.
TEST(Orientation, IsExactNearALineThroughMixedMagnitudes) {
  expect_exact(10'000, [](int, Precision precision, Random& random) {
    const double slope = random.pick(std::array{1.0, -1.0, 0.5, 3.0});
    Triple triple{};
    for (std::size_t i = 0; i < 6; i += 2) {
      triple[i] = random.any_magnitude(precision);
      triple[i + 1] = step(slope * triple[i], random.integer(-2, 2) / 2, precision);
    }
    return triple;
  });
}

TEST(Orientation, IsExactForExtremeAndUnrelatedMagnitudes) {
  expect_exact(20'000, [](int i, Precision precision, Random& random) {
    const std::vector<double> extremes = extreme_numbers(precision);
    Triple triple{};
    for (double& value : triple) {
      const bool extreme = random.integer(0, 1) < i % 3;
      value = extreme ? random.pick(extremes) : random.any_magnitude(precision);
    }
    return triple;
  });
}

}  // namespace
}  // namespace sameside::test
