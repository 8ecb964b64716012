// The orientation of a point that is within rounding error of a line. It costs a third of `refine`,
// but cannot show that the result is zero.
//
// Each difference is split exactly into a high part and a low one, at most u times as large. Let M
// be the sum of the sizes of the two products of high parts. Their roundings are recovered exactly,
// and the four mixed products, 2 u M in all, take three roundings each: 6 u^2 M. The products of
// low parts are dropped: u^2 M. The sums round by 7 u^2 M, and by 2 u of the result. So a result
// beyond 16 u^2 M has the true sign. The guard covers underflow, and overflow leaves it not finite.
#pragma once

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"
#include "math/exact/estimate.hpp"
#include "math/exact/refined.hpp"

namespace sameside::exact {

template <class N>
struct NearMiss {
  N value;
  N magnitude;

  /// The orientation is not zero, and has the sign of `value`.
  [[nodiscard]] SAMESIDE_INLINE auto is_certain() const {
    return both(abs(value) > magnitude * N(0x1p-102) + N(underflow_guard<double>),
                is_finite(value));
  }
};

template <class N>
SAMESIDE_INLINE NearMiss<N> near_miss(const Vec2<N>& tail, const Vec2<N>& head, const Vec2<N>& p) {
  const Refined<N> ax = two_sum(tail.x, -p.x), ay = two_sum(tail.y, -p.y);
  const Refined<N> bx = two_sum(head.x, -p.x), by = two_sum(head.y, -p.y);
  const N left = ax.high * by.high;
  const N right = ay.high * bx.high;
  const N lost = product_error(ax.high, by.high, left) - product_error(ay.high, bx.high, right);
  const N mixed = (ax.high * by.low + ax.low * by.high) - (ay.high * bx.low + ay.low * bx.high);
  return {(left - right) + (lost + mixed), abs(left) + abs(right)};
}

}  // namespace sameside::exact
