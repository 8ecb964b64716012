// The polynomials whose signs decide every classification. Each is written once, and evaluated
// over Estimate, Refined or Wide numbers.
#pragma once

#include "core/inline.hpp"
#include "core/vec.hpp"

#define SAMESIDE_POLYNOMIAL(name, ...) \
  inline constexpr auto name = [](__VA_ARGS__) SAMESIDE_INLINE_LAMBDA

namespace sameside::polynomial {

/// Positive when p is left of the line from a to b.
SAMESIDE_POLYNOMIAL(orientation, const auto& a, const auto& b, const auto& p) {
  return cross(a - p, b - p);
};

}  // namespace sameside::polynomial
