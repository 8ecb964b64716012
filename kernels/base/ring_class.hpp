// What classifying a ring finds.
#pragma once

#include <cstdint>

#include "sameside/convex.hpp"

namespace sameside {

enum class RingForm : std::uint8_t {
  convex,
  /// Every vertex is on one line.
  collinear,
  /// Dented, self-crossing, or wound more than once.
  other,
  /// A vertex is NaN or infinite.
  non_finite
};

struct RingClass {
  RingForm form;
  Winding winding;
};

}  // namespace sameside
