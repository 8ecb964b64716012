// A ring's doubled area as a fan of triangles from its first vertex. Triangle i goes to running
// sum i mod 8, on every instruction set.
#pragma once

#include <cstddef>

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "math/exact/estimate.hpp"

namespace sameside::formula {

inline constexpr std::size_t area_sums = 8;

/// Adds `Count` numbers pairwise, in a fixed order.
template <std::size_t Count, class N>
SAMESIDE_INLINE N add_by_halves(const N* sums) {
  if constexpr (Count == 1) {
    return sums[0];
  } else {
    N halves[Count / 2];
    for (std::size_t i = 0; i < Count / 2; ++i) halves[i] = sums[i] + sums[i + Count / 2];
    return add_by_halves<Count / 2>(halves);
  }
}

struct AreaEstimate {
  double doubled;
  /// The same sum with every product made positive.
  double magnitude;

  /// Each triangle takes 4 roundings, each running sum n / 8, and adding the sums 3. The bound is
  /// twice that, which covers the higher-order terms.
  [[nodiscard]] SAMESIDE_INLINE bool is_certain(std::size_t vertices) const {
    const double roundings =
        static_cast<double>(static_cast<std::ptrdiff_t>(vertices)) / area_sums + 8;
    return abs(doubled) > (magnitude + exact::underflow_guard<double>)*roundings * 0x1p-52;
  }
};

}  // namespace sameside::formula
