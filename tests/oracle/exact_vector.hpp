// Vectors of GMP rationals, and the irrational functions from MPFR.
#pragma once

#include <gmpxx.h>

#include <vector>

namespace sameside::test {

using Exact = mpq_class;

/// Of any number of axes. Comparison is by the first axis, then the second.
struct Vector : std::vector<Exact> {
  using std::vector<Exact>::vector;
};

Vector operator+(Vector a, const Vector& b);
Vector operator-(Vector a, const Vector& b);
Vector operator*(Vector a, const Exact& factor);
Exact inner(const Vector& a, const Vector& b);
Exact squared(const Vector& a);
bool is_zero(const Vector& a);
/// Of two 3D vectors.
Vector outer(const Vector& a, const Vector& b);
/// Positive if a, b, c turn counter-clockwise.
Exact doubled_area(const Vector& a, const Vector& b, const Vector& c);

Exact power_of_two(int exponent);

// Each of these is right to 256 bits.
Exact root(const Exact& a);
Exact length(const Vector& a);
Vector unit(Vector a);
Exact sine(const Exact& radians);
Exact cosine(const Exact& radians);
Exact arc_cosine(const Exact& a);

}  // namespace sameside::test
