#pragma once

#include "exact/estimate.hpp"
#include "exact/wide.hpp"

namespace sameside::exact {

/// The exact sign, -1, 0 or 1, of a polynomial of finite doubles and vectors of them.
template <class Polynomial, class... Arguments>
int sign(const Polynomial& polynomial, const Arguments&... arguments) {
  const auto quick = estimate(polynomial, arguments...);
  if (quick.is_certain()) return quick.value > 0 ? 1 : -1;
  return evaluate_wide(polynomial, arguments...).header.sign;
}

}  // namespace sameside::exact
