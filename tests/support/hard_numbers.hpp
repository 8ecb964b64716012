// Seeded numbers that break inexact geometry. All are doubles; those made for `Precision::binary32`
// are exact as floats too, so one test body serves both types.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace sameside::test {

enum class Precision : std::uint8_t { binary32, binary64 };
inline constexpr std::array precisions{Precision::binary32, Precision::binary64};
template <class T>
inline constexpr Precision precision_of = sizeof(T) == 4 ? Precision::binary32
                                                         : Precision::binary64;
constexpr std::size_t number_bytes(Precision precision) {
  return precision == Precision::binary32 ? 4 : 8;
}

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
inline constexpr std::array non_finite_numbers{not_a_number, -not_a_number, infinity, -infinity};

/// The powers of two that a type holds, subnormal ones included.
struct ExponentRange {
  int lowest, lowest_normal, highest, digits;
};
ExponentRange exponent_range(Precision precision);
const char* type_name(Precision precision);

/// The nearest finite number of that precision. NaN stays NaN.
double nearest_finite(double value, Precision precision);
/// That number, moved by `ulps` representable steps, but never to infinity.
double step(double value, int ulps, Precision precision);
/// Both signs of zero, of one, and of the ends of the subnormal and normal ranges.
std::vector<double> extreme_numbers(Precision precision);

/// SplitMix64: unlike the standard distributions, it gives the same numbers on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::size_t below(std::size_t limit) { return next() % limit; }
  /// Both ends included.
  int integer(int low, int high);
  /// Does not overflow, however far apart the ends are.
  double between(double low, double high);
  /// Either sign, with every exponent equally likely.
  double any_magnitude(Precision precision);
  template <class Items>
  auto pick(const Items& items) {
    return items[below(items.size())];
  }

 private:
  std::uint64_t next();

  std::uint64_t state_;
};

}  // namespace sameside::test
