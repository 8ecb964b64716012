#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "base/numbers.hpp"
#include "simd/lanes/lane_operations.hpp"
#include "support/hard_numbers.hpp"
#include "support/isa_test.hpp"

// The build defines SAMESIDE_EACH_ISA as SAMESIDE_ONE_ISA(sse2) SAMESIDE_ONE_ISA(avx2) and so on.
#define SAMESIDE_ONE_ISA(isa)                        \
  namespace sameside::isa {                          \
  extern const test::LaneOperations lane_operations; \
  }
SAMESIDE_EACH_ISA
#undef SAMESIDE_ONE_ISA

namespace sameside::test {
namespace {

const LaneOperations& operations_of(Isa wanted) {
#define SAMESIDE_ONE_ISA(isa) \
  if (wanted == Isa::isa) return isa::lane_operations;
  SAMESIDE_EACH_ISA
  throw std::invalid_argument("no lanes for that instruction set");
}

template <class T>
bool same(T a, T b) {
  return std::isnan(a) ? std::isnan(b) : a == b && std::signbit(a) == std::signbit(b);
}

template <class T>
void check_lane(const LaneRun<T>& run, std::size_t i) {
  const T a = run.a[i];
  const T b = run.b[i];
  SCOPED_TRACE(testing::Message() << "lane " << i << ": " << a << ", " << b);
  const auto bit = [i](unsigned bits) { return (bits >> i & 1) != 0; };
  const std::array found{bit(run.less), bit(run.at_most), bit(run.equal),  bit(run.finite),
                         bit(run.both), bit(run.either),  bit(run.differ), bit(run.not_less)};
  const bool less = a < b;
  const bool positive = a > 0;
  const std::array expected{
      less, a <= b, a == b, std::isfinite(a), less && positive, less || positive, less != positive,
      !less};
  EXPECT_EQ(found, expected);
  EXPECT_TRUE(std::isnan(a) || std::isnan(b) || run.minimum[i] == std::min(a, b));
  EXPECT_TRUE(same(run.chosen[i], less ? a : b));
  EXPECT_TRUE(same(run.negated[i], -a));
  EXPECT_TRUE(same(run.stored[i], a == 0 ? T(0) : a));
  EXPECT_EQ(run.codes[i], less ? 128 : 3);
}

template <class T>
void check_lanes(void (*operate)(LaneRun<T>&), Precision precision) {
  std::vector<double> numbers = extreme_numbers(precision);
  numbers.insert(numbers.end(), non_finite_numbers.begin(), non_finite_numbers.end());
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    LaneRun<T> run{};
    for (T& a : run.a) a = static_cast<T>(random.pick(numbers));
    for (T& b : run.b) b = static_cast<T>(random.pick(numbers));
    operate(run);
    for (std::size_t i = 0; i < block_step; ++i) check_lane(run, i);
  }
}

using LaneOperation = IsaTest;
SAMESIDE_ON_EVERY_ISA(LaneOperation);

TEST_P(LaneOperation, MatchesPlainArithmetic) {
  check_lanes(operations_of(GetParam().isa).floats, Precision::binary32);
  check_lanes(operations_of(GetParam().isa).doubles, Precision::binary64);
}

TEST_P(LaneOperation, FindsTheExactErrorOfAProduct) {
  Random random(3);
  ProductRun run{};
  for (double& a : run.a) a = random.between(-100, 100) / 3;
  for (double& b : run.b) b = random.between(-100, 100) / 7;
  operations_of(GetParam().isa).products(run);
  for (std::size_t i = 0; i < block_step; ++i) {
    EXPECT_NE(run.error[i], 0);
    EXPECT_EQ(run.error[i], product_error(run.a[i], run.b[i], run.a[i] * run.b[i]));
  }
}

TEST_P(LaneOperation, MakesMasksFromBitsAndFindsTheLeastLane) {
  Random random(4);
  for (unsigned set = 0; set < 256; ++set) {
    ProductRun run{};
    run.set = set;
    for (double& a : run.a) a = random.between(0, 1);
    operations_of(GetParam().isa).products(run);
    EXPECT_EQ(run.lanes_set, set % (1U << run.width));
    for (unsigned i = 0; i < run.width; ++i)
      EXPECT_EQ(run.least[i], *std::min_element(run.a, run.a + run.width));
  }
}

void check_word(const WordRun& run, std::size_t i) {
  const double coordinate = run.coordinates[i];
  SCOPED_TRACE(testing::Message() << "at " << coordinate);
  const double at = coordinate * 2 + 10;
  const auto slot = static_cast<std::uint32_t>(at >= 0          ? std::min(at, 127.0)
                                               : std::isnan(at) ? 127
                                                                : 0);
  const std::uint32_t product = slot * run.factor, entry = run.table[slot];
  const std::uint32_t fraction = run.fractions[i];
  const std::array<std::uint32_t, 12> found{run.slots[i],
                                            run.grid.x().slot(coordinate),
                                            run.cells[i],
                                            run.products[i],
                                            run.half_products[i],
                                            run.negative_products >> i & 1,
                                            run.looked_up[i],
                                            run.gathered[i],
                                            run.looked_up_words[i],
                                            run.loaded[i],
                                            run.marked_bits >> i & 1,
                                            run.sign_bits >> i & 1};
  const std::array<std::uint32_t, 12> expected{
      slot,
      slot,
      run.grid.cell_of({coordinate, coordinate}),
      product,
      (product >> 16) * (fraction >> 16) << 16 | (product * fraction & 0xffff),
      product >> 31,
      entry,
      entry,
      entry,
      run.table[i],
      entry >> 1 & 1,
      std::signbit(coordinate) ? 1U : 0U};
  EXPECT_EQ(found, expected);
  if (std::isnan(at) || at < 0 || at >= 127) return;
  EXPECT_NEAR(fraction, (at - slot) * 0x1p32, 1);
  EXPECT_EQ(fraction, run.grid.x().fraction(coordinate));
}

TEST_P(LaneOperation, SendsAllThatIsOutOfRangeToTheRim) {
  const std::array edges{-0.0,    -5.0,   -5.001, 58.499, 58.5,     0x1p19,    -0x1p19 - 5,
                         -0x1p20, 0x1p31, 1e300,  -1e300, infinity, -infinity, not_a_number};
  Random random(2);
  std::array<std::uint8_t, 132> table{};
  for (std::uint8_t& entry : table) entry = static_cast<std::uint8_t>(random.below(256));
  for (std::uint32_t round = 0; round < 256; ++round) {
    WordRun run{};
    run.grid = {{2, 0.25}, {GridAxis::bias + 10, GridAxis::bias + 1}, 127, 9, 0};
    run.factor = 99'000'001;
    run.packed_set = round | static_cast<std::uint32_t>(random.below(256)) << 8;
    run.table = table.data();
    for (double& at : run.coordinates)
      at = round == 0 ? 1.5 : random.below(3) == 0 ? random.pick(edges) : random.between(-8, 65);
    operations_of(GetParam().isa).words(run);
    for (std::size_t i = 0; i < block_step; ++i) check_word(run, i);
    EXPECT_EQ(run.any_fraction, round > 0);
    for (std::size_t lane = 0, kept = 0; lane < run.width; ++lane) {
      if ((run.packed_set >> lane & 1) == 0) continue;
      EXPECT_EQ(run.packed[kept++], run.products[lane]);
    }
  }
}

template <class T>
void check_records(void (*operate)(RecordRun<T>&)) {
  RecordRun<T> run{};
  std::iota(std::begin(run.fields), std::end(run.fields), T(0));
  operate(run);
  for (const std::size_t fields : {2U, 3U}) {
    for (std::size_t i = 0; i < block_step; ++i) {
      EXPECT_EQ(run.firsts[fields - 2][i], fields * i);
      EXPECT_EQ(run.lasts[fields - 2][i], fields * (i + 1) - 1);
    }
  }
}

TEST_P(LaneOperation, LoadsTheEndsOfRecords) {
  check_records(operations_of(GetParam().isa).float_records);
  check_records(operations_of(GetParam().isa).double_records);
}

}  // namespace
}  // namespace sameside::test
