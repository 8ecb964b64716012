#include "build/cloud_sieve.hpp"

#include <cmath>
#include <limits>

#include "math/formulas/points.hpp"

namespace sameside::build {
namespace {

/// The least finite T that is at least `limit`, or infinity if there is none.
template <class T>
double round_up(double limit) {
  const auto nearest = static_cast<T>(max(limit, std::numeric_limits<T>::lowest()));
  return nearest < limit ? std::nextafter(nearest, std::numeric_limits<T>::infinity()) : nearest;
}

template <class T>
double round_down(double limit) {
  return -round_up<T>(-limit);
}

}  // namespace

Box box_of(const Circle& disc) noexcept {
  // Rounding is monotone, so a corner cannot round past a double that the true box holds.
  const V2 reach{disc.radius, disc.radius};
  return {disc.center - reach, disc.center + reach};
}

template <class T>
void set_limits(CloudSieve& sieve, double low, double high, std::span<const Box> boxes) noexcept {
  Box all = empty_box;
  for (const Box& box : boxes)
    all = {formula::lower(all.low, box.low), formula::upper(all.high, box.high)};
  sieve.low = round_up<T>(low);
  sieve.high = round_down<T>(high);
  sieve.box = {each(round_up<T>, all.low), each(round_down<T>, all.high)};
}

template void set_limits<float>(CloudSieve&, double, double, std::span<const Box>) noexcept;
template void set_limits<double>(CloudSieve&, double, double, std::span<const Box>) noexcept;

}  // namespace sameside::build
