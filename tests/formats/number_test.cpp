#include "formats/number.hpp"

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstdio>
#include <limits>
#include <random>

namespace sameside::formats {
namespace {

using Limits = std::numeric_limits<double>;

TEST(Number, ReadsEveryDecimalSpelling) {
  for (const char* text : {"0.5", ".5", "+0.5", "5e-1", "5E-01", "00.500", "0.05e+1"}) {
    EXPECT_EQ(parse_number(text), 0.5) << text;
  }
  EXPECT_EQ(parse_number("-5."), -5.0);
}

TEST(Number, RoundsTiesToEvenAndReadsEveryDigit) {
  EXPECT_EQ(parse_number("9007199254740993"), 0x1p53);
  EXPECT_EQ(parse_number("9007199254740993.00000000000000000000000001"), 0x1p53 + 2);
}

TEST(Number, UnderflowsAndOverflowsAsArithmeticDoes) {
  EXPECT_EQ(parse_number("2.5e-324"), Limits::denorm_min());
  EXPECT_EQ(parse_number("2.4e-324"), 0.0);
  EXPECT_EQ(parse_number("1.7976931348623157e308"), Limits::max());
  EXPECT_EQ(parse_number("-1.8e308"), -Limits::infinity());
}

TEST(Number, ReadsBackAnyPrintedDouble) {
  std::mt19937_64 random(1);
  for (int i = 0; i < 5000; ++i) {
    const auto value = std::bit_cast<double>(random());
    if (std::isnan(value)) continue;
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.17g", value);
    ASSERT_EQ(parse_number(text.data()), value) << text.data();
  }
}

TEST(Number, NeverTakesAPrefixForTheWhole) {
  for (const char* text :
       {"", "+", "-", ".", "1,5", "1 000", "1.2.3", "0x10", "1e", "12N", "+-1"}) {
    EXPECT_FALSE(parse_number(text).has_value()) << text;
  }
}

}  // namespace
}  // namespace sameside::formats
