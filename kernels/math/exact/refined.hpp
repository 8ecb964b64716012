// Stage two: double-double arithmetic that adds up what it drops. It settles near misses, and
// proves a zero when it dropped nothing, as on lattices and for points exactly on an edge.
// It has no branch, so it runs across lanes.
#pragma once

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"
#include "math/exact/estimate.hpp"

namespace sameside::exact {

/// The exact number is within `error` of `high + low`, but for the roundings of `error` itself.
/// `high` is that sum, rounded.
template <class N>
struct Refined {
  N high, low, error;

  /// The exact result has the sign of `high`, and is zero if that is. The factor 2 covers `low`
  /// and the roundings of `error`.
  [[nodiscard]] SAMESIDE_INLINE auto is_certain() const { return abs(high) >= error + error; }
};

/// Knuth's two-sum: a + b, exactly.
template <class N>
SAMESIDE_INLINE Refined<N> two_sum(const N& a, const N& b) {
  const N sum = a + b;
  const N b_part = sum - a;
  return {sum, (a - (sum - b_part)) + (b - b_part), N(0.0)};
}

/// An input: exact, unless `error` is NaN.
template <class N>
struct RefinedInput : Refined<N> {};

template <class N>
SAMESIDE_INLINE Refined<N> operator-(const RefinedInput<N>& a, const RefinedInput<N>& b) {
  const Refined<N> difference = two_sum(a.high, -b.high);
  return {difference.high, difference.low, a.error + b.error};
}

template <class N>
Refined<N> operator+(const Refined<N>& a, const Refined<N>& b) {
  const Refined<N> highs = two_sum(a.high, b.high);
  const Refined<N> lows = two_sum(a.low, b.low);
  const Refined<N> middle = two_sum(highs.low, lows.high);
  const Refined<N> sum = two_sum(highs.high, middle.high);
  return {sum.high, sum.low, (a.error + b.error) + (abs(lows.low) + abs(middle.low))};
}

template <class N>
SAMESIDE_INLINE Refined<N> operator-(const Refined<N>& a, const Refined<N>& b) {
  return a + Refined<N>{-b.high, -b.low, b.error};
}

template <class N>
Refined<N> operator*(const Refined<N>& a, const Refined<N>& b) {
  const N highs = a.high * b.high;
  const N high_low = a.high * b.low;
  const N low_high = a.low * b.high;
  const Refined<N> middle = two_sum(product_error(a.high, b.high, highs), high_low + low_high);
  const Refined<N> product = two_sum(highs, middle.high);
  // Each mixed term is rounded twice, by 2^-53 each time.
  const N dropped =
      (abs(high_low) + abs(low_high)) * N(0x1p-52) + (abs(a.low * b.low) + abs(middle.low));
  const N inherited = a.error * (abs(b.high) + b.error) + b.error * abs(a.high);
  return {product.high, product.low, dropped + inherited};
}

/// Inputs within a factor 2^k of 1 are multiples of 2^-(k + 52), and each product scales an error
/// term by 2^-52 more. So no term of degree d leaves the normal range while d (k + 104) <= 1000.
consteval double refined_input_limit(int degree) {
  double limit = 1;
  for (int k = 0; k < 1000 / degree - 104; ++k) limit *= 2;
  return limit;
}

/// Evaluates a polynomial of numbers and vectors. An input out of range leaves it uncertain.
template <class Polynomial, class... Arguments>
SAMESIDE_INLINE auto refine(const Polynomial& polynomial, const Arguments&... arguments) {
  constexpr auto input = []<class N>(const N& number) SAMESIDE_INLINE_LAMBDA {
    constexpr double limit =
        refined_input_limit(decltype(estimate(polynomial, arguments...))::degree);
    const N size = abs(number);
    const auto in_range = both(either(size > N(1 / limit), size == N(0.0)), size < N(limit));
    return RefinedInput<N>{{number, N(0.0), select(in_range, N(0.0), N(not_a_number))}};
  };
  return polynomial(each(input, arguments)...);
}

}  // namespace sameside::exact
