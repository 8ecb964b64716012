// What generic arithmetic needs of a plain double. simd/lanes has the same names for its lanes.
#pragma once

#include "core/inline.hpp"

namespace sameside {

/// The type of one lane of N.
template <class N>
struct ScalarOf {
  using Type = typename N::Scalar;
};
template <>
struct ScalarOf<double> {
  using Type = double;
};

SAMESIDE_INLINE double abs(double a) { return __builtin_fabs(a); }
SAMESIDE_INLINE bool is_finite(double a) { return a - a == 0; }

}  // namespace sameside
