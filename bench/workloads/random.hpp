// Seeded numbers. The standard distributions are avoided: their values vary between libraries.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <random>

namespace sameside::bench {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// From 0 up to, but not including, 1.
  double unit() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }
  double between(double low, double high) { return low + unit() * (high - low); }
  std::size_t below(std::size_t limit) { return engine_() % limit; }
  /// Mean 0 and deviation 1, by Box and Muller's method.
  double gaussian() {
    const double radius = std::sqrt(-2 * std::log(1 - unit()));
    return radius * std::cos(2 * std::numbers::pi * unit());
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace sameside::bench
