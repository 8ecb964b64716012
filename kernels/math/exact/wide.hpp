// The last resort: integer arithmetic wide enough for any polynomial in finite doubles.
// It lives on the stack, and costs in proportion to the digits in use, not to its capacity.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/vec.hpp"

namespace sameside::exact {

using Limb = std::uint32_t;

/// The number is sign * sum(limbs[i] * 2^(32 * (exponent + i))), with no zero limb at either end.
struct WideHeader {
  int sign;
  int exponent;
  int size;
};

struct WideView : WideHeader {
  const Limb* limbs;
};

WideHeader wide_from_double(double value, Limb* out);
WideHeader wide_add(const WideView& a, const WideView& b, Limb* out);
WideHeader wide_multiply(const WideView& a, const WideView& b, Limb* out);

/// Doubles span the bits 2^-1074 to 2^1023, which is 66 limbs. Each degree gets one more limb for
/// the carries of sums, and two spare limbs are added.
constexpr int wide_capacity(int degree) { return 67 * degree + 2; }

template <int Degree>
struct Wide {
  WideHeader header;
  Limb limbs[wide_capacity(Degree)];

  [[nodiscard]] WideView view() const { return {header, limbs}; }
  [[nodiscard]] WideView negated() const {
    return {{-header.sign, header.exponent, header.size}, limbs};
  }
};

template <int A, int B>
Wide<std::max(A, B)> operator+(const Wide<A>& a, const Wide<B>& b) {
  Wide<std::max(A, B)> sum;
  sum.header = wide_add(a.view(), b.view(), sum.limbs);
  return sum;
}

template <int A, int B>
Wide<std::max(A, B)> operator-(const Wide<A>& a, const Wide<B>& b) {
  Wide<std::max(A, B)> difference;
  difference.header = wide_add(a.view(), b.negated(), difference.limbs);
  return difference;
}

template <int A, int B>
Wide<A + B> operator*(const Wide<A>& a, const Wide<B>& b) {
  Wide<A + B> product;
  product.header = wide_multiply(a.view(), b.view(), product.limbs);
  return product;
}

/// `fraction * 2^exponent`: a number that may be out of the range of a double.
struct Scaled {
  double fraction;
  int exponent;

  [[nodiscard]] double value() const;
  Scaled operator-() const { return {-fraction, exponent}; }
};

/// Within 2^-52 of the wide number. The fraction is 0, or 2^64 to 2^96 in size.
Scaled round_wide(const WideView& number);

/// a / b, within 2^-50.
Scaled wide_quotient(const WideView& a, const WideView& b);
/// The quotient as a double, which may overflow or underflow.
double wide_ratio(const WideView& a, const WideView& b);

inline Wide<1> to_wide(double finite) {
  Wide<1> number;
  number.header = wide_from_double(finite, number.limbs);
  return number;
}

/// Evaluates a polynomial of finite doubles and vectors of them, exactly.
template <class Polynomial, class... Arguments>
[[gnu::noinline]] auto evaluate_wide(const Polynomial& polynomial, const Arguments&... arguments) {
  return polynomial(each(to_wide, arguments)...);
}

}  // namespace sameside::exact
