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
  SCOPED_TRACE(coordinate);
  const double at = 2 * coordinate + 10;
  const bool is_in_range = at >= 0 && at < 127;
  const std::uint32_t slot = is_in_range ? static_cast<std::uint32_t>(at) : 127;
  const std::uint32_t product = slot * run.factor, entry = run.table[slot];
  const std::array<std::uint32_t, 11> found{
      run.slots[i],   run.axis.slot(coordinate), run.products[i],       run.bit_counts[i],
      run.shifted[i], run.looked_up[i],          run.gathered[i],       run.looked_up_words[i],
      run.loaded[i],  run.marked_bits >> i & 1,  run.sign_bits >> i & 1};
  const std::array<std::uint32_t, 11> expected{slot,
                                               slot,
                                               product,
                                               static_cast<std::uint32_t>(std::popcount(product)),
                                               product >> slot % 32,
                                               entry,
                                               entry,
                                               entry,
                                               run.table[i],
                                               entry >> 1 & 1,
                                               std::signbit(coordinate) ? 1U : 0U};
  EXPECT_EQ(found, expected);
  if (!is_in_range) return;
  EXPECT_EQ(run.parts[i], static_cast<std::uint32_t>((at - slot) * (1U << run.depth)));
  EXPECT_EQ(run.parts[i], run.axis.part(coordinate, run.depth));
}

TEST_P(LaneOperation, SendsAllThatIsOutOfRangeToTheLastSlot) {
  const std::array edges{-0.0,    -5.0,   -5.001, 58.499, 58.5,     0x1p19,    -0x1p19 - 5,
                         -0x1p20, 0x1p31, 1e300,  -1e300, infinity, -infinity, not_a_number};
  Random random(2);
  std::array<std::uint8_t, 132> table{};
  for (std::uint8_t& entry : table) entry = static_cast<std::uint8_t>(random.below(256));
  for (std::uint32_t round = 0; round < 100; ++round) {
    WordRun run{};
    run.axis = {2, GridAxis::bias + 10, 127};
    run.depth = round % 9;
    run.factor = 33'000'001;
    run.table = table.data();
    for (double& at : run.coordinates)
      at = random.below(3) == 0 ? random.pick(edges) : random.between(-8, 65);
    operations_of(GetParam().isa).words(run);
    for (std::size_t i = 0; i < block_step; ++i) check_word(run, i);
    EXPECT_EQ(run.any_part, run.depth > 0);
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
