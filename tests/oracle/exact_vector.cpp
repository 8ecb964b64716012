#include "oracle/exact_vector.hpp"

#include <mpfr.h>

#include <cstddef>

namespace sameside::test {
namespace {

Exact approximate(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t), const Exact& argument) {
  mpfr_t number;
  mpfr_init2(number, 256);
  mpfr_set_q(number, argument.get_mpq_t(), MPFR_RNDN);
  function(number, number, MPFR_RNDN);
  Exact result;
  mpfr_get_q(result.get_mpq_t(), number);
  mpfr_clear(number);
  return result;
}

}  // namespace

Vector operator+(Vector a, const Vector& b) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] += b.at(i);
  return a;
}

Vector operator-(Vector a, const Vector& b) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] -= b.at(i);
  return a;
}

Vector operator*(Vector a, const Exact& factor) {
  for (Exact& value : a) value *= factor;
  return a;
}

Exact inner(const Vector& a, const Vector& b) {
  Exact sum;
  for (std::size_t i = 0; i < a.size(); ++i) sum += a[i] * b.at(i);
  return sum;
}

Exact squared(const Vector& a) { return inner(a, a); }

bool is_zero(const Vector& a) { return a == Vector(a.size()); }

Vector outer(const Vector& a, const Vector& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

Exact doubled_area(const Vector& a, const Vector& b, const Vector& c) {
  return a[0] * (b[1] - c[1]) + b[0] * (c[1] - a[1]) + c[0] * (a[1] - b[1]);
}

Exact power_of_two(int exponent) {
  if (exponent < 0) return Exact(1) >> -exponent;
  return Exact(1) << exponent;
}

Exact root(const Exact& a) { return approximate(mpfr_sqrt, a); }

Exact length(const Vector& a) { return root(squared(a)); }

Vector unit(Vector a) {
  const Exact factor = approximate(mpfr_rec_sqrt, squared(a));
  return std::move(a) * factor;
}

Exact sine(const Exact& radians) { return approximate(mpfr_sin, radians); }

Exact cosine(const Exact& radians) { return approximate(mpfr_cos, radians); }

Exact arc_cosine(const Exact& a) { return approximate(mpfr_acos, a); }

}  // namespace sameside::test
