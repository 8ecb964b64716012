// Each stage of exact arithmetic against GMP: never wrong, and sure as often as speed needs.
#include <gmpxx.h>
#include <gtest/gtest.h>

#include <cmath>
#include <functional>

#include "math/exact/near_miss.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "support/hard_numbers.hpp"

namespace sameside::test {
namespace {

/// Evaluates at once, where GMP's own operators would return references to temporaries.
struct Rational {
  mpq_class value;

  friend Rational operator+(const Rational& a, const Rational& b) { return {a.value + b.value}; }
  friend Rational operator-(const Rational& a, const Rational& b) { return {a.value - b.value}; }
  friend Rational operator*(const Rational& a, const Rational& b) { return {a.value * b.value}; }
};

struct Tally {
  int cases = 0, zeros = 0, by_estimate = 0, by_refined = 0;
  int orientations = 0, by_near_miss = 0;
};

int sign_of(double value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }

template <class Polynomial, class... Arguments>
void check(Tally& tally, const Polynomial& polynomial, const Arguments&... arguments) {
  const auto rational = [](double number) { return Rational{number}; };
  const mpq_class truth = polynomial(each(rational, arguments)...).value;
  const auto quick = exact::estimate(polynomial, arguments...);
  const auto refined = exact::refine(polynomial, arguments...);
  EXPECT_EQ(exact::wide_sign(polynomial, arguments...), sgn(truth));
  if (std::isfinite(quick.error_bound())) {
    EXPECT_LE(abs(truth - quick.value), mpq_class(quick.error_bound()));
  }
  if (!std::isnan(refined.error)) {
    EXPECT_LE(abs(truth - refined.high - refined.low), mpq_class(refined.error * 1.001));
  }
  EXPECT_TRUE(!refined.is_certain() || sign_of(refined.high) == sgn(truth));
  ++tally.cases;
  tally.zeros += truth == 0 ? 1 : 0;
  tally.by_estimate += quick.is_certain() ? 1 : 0;
  tally.by_refined += refined.is_certain() ? 1 : 0;
}

void check_near_miss(Tally& tally, Vec2<double> a, Vec2<double> b, Vec2<double> p) {
  const auto side = exact::near_miss(a, b, p);
  EXPECT_TRUE(!side.is_certain() ||
              sign_of(side.value) == exact::wide_sign(polynomial::orientation, a, b, p));
  ++tally.orientations;
  tally.by_near_miss += side.is_certain() ? 1 : 0;
}

/// Polynomials of degree 2, 3, 4 and 6. With `flat`, p is put on the line or in the plane.
Tally run(const std::function<double()>& number, bool flat) {
  Tally tally;
  const auto point = [&] { return Vec3{number(), number(), number()}; };
  const auto finite = [](double value) { return std::isfinite(value) ? value : 0; };
  for (int i = 0; i < 500 && !testing::Test::HasFailure(); ++i) {
    const Vec3<double> a = point(), b = point(), c = point();
    const Vec3<double> p = flat ? each(finite, a + (b - a) * 0.375) : point();
    check(tally, polynomial::orientation, Vec2{a.x, a.y}, Vec2{b.x, b.y}, Vec2{p.x, p.y});
    check_near_miss(tally, {a.x, a.y}, {b.x, b.y}, {p.x, p.y});
    check(tally, polynomial::volume, a, b, c, p);
    check(tally, polynomial::inside_edge, a, b, c, a, b, p);
    check(tally, polynomial::beyond_plane, a, b, c, flat ? 0 : number(), p);
  }
  return tally;
}

TEST(ExactStages, EstimateSettlesGeneralPosition) {
  Random random(1);
  const Tally tally = run([&] { return random.between(-100, 100); }, false);
  EXPECT_EQ(tally.by_estimate, tally.cases);
}

TEST(ExactStages, RefinedSettlesNearMisses) {
  Random random(2);
  const Tally tally = run([&] { return random.between(-100, 100) / 3; }, true);
  EXPECT_LT(tally.by_estimate, tally.cases / 4);
  EXPECT_GT(tally.by_refined, tally.cases * 9 / 10);
  EXPECT_GT(tally.by_near_miss, tally.orientations * 8 / 10);
}

TEST(ExactStages, RefinedProvesZerosOnLattices) {
  Random random(3);
  const Tally tally = run([&] { return random.integer(-1000, 1000); }, true);
  EXPECT_EQ(tally.zeros, tally.cases);
  EXPECT_EQ(tally.by_refined, tally.cases);
}

// On a line through the origin, with differences that round, so that the noise is all there is.
TEST(ExactStages, NearMissTakesNoZeroForASign) {
  Random random(6);
  Tally tally;
  for (int i = 0; i < 2000; ++i) {
    const auto on_the_line = [&](int exponent) {
      const double t = std::ldexp(random.integer(1, 1 << 30), exponent);
      return Vec2{t * 1'234'567, t * 765'433};
    };
    check_near_miss(tally, on_the_line(0), on_the_line(-11), on_the_line(-47));
  }
  EXPECT_EQ(tally.by_near_miss, 0);
}

// Low parts of nearly half an ulp make every rounding of a product as large as it can be.
TEST(ExactStages, RefinedBoundsTheWorstProduct) {
  Random random(5);
  const auto worst = [&] {
    return exact::Refined<double>{random.between(1.01, 1.02), random.between(0.99, 1) * 0x1p-53, 0};
  };
  for (int i = 0; i < 2000; ++i) {
    const exact::Refined<double> a = worst(), b = worst(), product = a * b;
    const mpq_class truth = (mpq_class(a.high) + a.low) * (mpq_class(b.high) + b.low);
    ASSERT_LE(abs(truth - product.high - product.low), mpq_class(product.error * 1.001));
  }
}

TEST(ExactStages, NoStageIsWrongAtAnyMagnitude) {
  Random random(4);
  const std::vector<double> extremes = extreme_numbers(Precision::binary64);
  for (const bool flat : {false, true}) {
    const Tally mixed = run([&] { return random.any_magnitude(Precision::binary64); }, flat);
    EXPECT_LT(mixed.by_refined, mixed.cases);
    run([&] { return random.pick(extremes); }, flat);
    // Around the ends of the ranges in which products of each degree are normal.
    for (const int exponent : {-537, -396, -358, -268, -229, -179, -62, 62, 170, 396, 511}) {
      run([&] { return std::ldexp(random.between(-4, 4), exponent); }, flat);
    }
  }
}

}  // namespace
}  // namespace sameside::test
