#include "support/hard_numbers.hpp"

#include <algorithm>
#include <cmath>

namespace sameside::test {
namespace {

template <class T>
ExponentRange range_of() {
  using Limits = std::numeric_limits<T>;
  return {Limits::min_exponent - Limits::digits, Limits::min_exponent - 1, Limits::max_exponent - 1,
          Limits::digits};
}

template <class T>
double step_as(double value, int ulps) {
  constexpr T largest = std::numeric_limits<T>::max();
  auto result = static_cast<T>(std::clamp<double>(value, -largest, largest));
  for (int i = 0; i < std::abs(ulps); ++i) {
    result = std::nextafter(result, ulps > 0 ? largest : -largest);
  }
  return result;
}

}  // namespace

ExponentRange exponent_range(Precision precision) {
  return precision == Precision::binary32 ? range_of<float>() : range_of<double>();
}

const char* type_name(Precision precision) {
  return precision == Precision::binary32 ? "float" : "double";
}

double nearest_finite(double value, Precision precision) { return step(value, 0, precision); }

double step(double value, int ulps, Precision precision) {
  return precision == Precision::binary32 ? step_as<float>(value, ulps)
                                          : step_as<double>(value, ulps);
}

std::vector<double> extreme_numbers(Precision precision) {
  const double least_normal = std::ldexp(1.0, exponent_range(precision).lowest_normal);
  std::vector<double> numbers;
  for (double magnitude :
       {0.0, step(0, 1, precision), step(least_normal, -1, precision), least_normal, 1.0,
        step(infinity, -1, precision), nearest_finite(infinity, precision)}) {
    numbers.insert(numbers.end(), {magnitude, -magnitude});
  }
  return numbers;
}

std::uint64_t Random::next() {
  std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

int Random::integer(int low, int high) {
  const int choices = high - low + 1;
  return low + static_cast<int>(below(static_cast<std::size_t>(choices)));
}

double Random::between(double low, double high) {
  const double t = std::ldexp(static_cast<double>(next() >> 11), -53);
  return nearest_finite(low * (1 - t) + high * t, Precision::binary64);
}

double Random::any_magnitude(Precision precision) {
  const ExponentRange range = exponent_range(precision);
  const int exponent = integer(range.lowest, range.highest);
  const double magnitude = nearest_finite(std::ldexp(between(1, 2), exponent), precision);
  return below(2) == 0 ? magnitude : -magnitude;
}

}  // namespace sameside::test
