// The filter of the probes (see tree_search.hpp) that look along a line: rays, lines of sight,
// tracks and moving discs. It skips only what is certainly farther than a radius from the line.
#pragma once

#include "base/numbers.hpp"
#include "base/vec.hpp"
#include "math/formulas/points.hpp"
#include "simd/lanes/lanes.hpp"

namespace sameside::SAMESIDE_ISA {

struct Corridor {
  V2 start;
  /// The way from t = 0 to t = 1. It may have been rounded once.
  V2 step;
  double radius;
  /// At least the radius times the length of the step.
  double reach;
  /// A box that holds all that is still looked for. It may be infinite.
  V2 low, high;

  SAMESIDE_INLINE static Corridor between(V2 start, V2 end, double radius = 0) {
    const V2 step = end - start, margin{radius, radius};
    const double longer = max(abs(step.x), abs(step.y)), shorter = min(abs(step.x), abs(step.y));
    // The length is at most the longer side plus 0.42 of the shorter. Rounding is monotone, so the
    // box needs no allowance.
    return {start,
            step,
            radius,
            radius * (longer + shorter * 0.5) * (1 + 0x1p-40) + 0x1p-1000 * (1 + radius),
            formula::lower(start, end) - margin,
            formula::upper(start, end) + margin};
  }

  SAMESIDE_INLINE static Corridor of_ray(V2 origin, V2 direction) {
    const V2 end = each(SAMESIDE_OF_TWO(q == 0 ? p : q * infinity), origin, direction);
    return {
        origin, direction, 0, 0x1p-1000, formula::lower(origin, end), formula::upper(origin, end)};
  }

  /// Shrinks the box to leave out what is before t, or after it. t may be off by 2^-37 of itself.
  SAMESIDE_INLINE void cut_before(double t) { cut(t, step); }
  SAMESIDE_INLINE void cut_after(double t) { cut(t, step * -1.0); }

  [[nodiscard]] SAMESIDE_INLINE Mask<double> meets_box(const Points& box_low,
                                                       const Points& box_high) const {
    return formula::all_at_most(box_low, broadcast(high)) &
           formula::all_at_most(broadcast(low), box_high);
  }

  [[nodiscard]] SAMESIDE_INLINE Mask<double> may_hold(const Points& box_low,
                                                      const Points& box_high) const {
    // The line misses the box just when it misses the diagonal between these corners.
    const Points rightmost{step.y > 0 ? box_high.x : box_low.x,
                           step.x > 0 ? box_low.y : box_high.y};
    const Points leftmost{step.y > 0 ? box_low.x : box_high.x, step.x > 0 ? box_high.y : box_low.y};
    return meets_box(box_low, box_high) &
           ~(side_of(rightmost).is_left | side_of(leftmost).is_right);
  }

  [[nodiscard]] SAMESIDE_INLINE Mask<double> may_meet(const Points& a, const Points& b) const {
    const Side of_a = side_of(a), of_b = side_of(b);
    return meets_box(formula::lower(a, b), formula::upper(a, b)) &
           ~((of_a.is_left & of_b.is_left) | (of_a.is_right & of_b.is_right));
  }

  /// How far a box is from the start, along the axis on which the step is longest.
  [[nodiscard]] SAMESIDE_INLINE Doubles key(const Points& box_low, const Points& box_high) const {
    const Doubles gap = abs(step.x) > abs(step.y)
                            ? max(box_low.x - start.x, Doubles(start.x) - box_high.x)
                            : max(box_low.y - start.y, Doubles(start.y) - box_high.y);
    return select(may_hold(box_low, box_high), abs(max(gap, Doubles(0.0))), Doubles(not_a_number));
  }

  /// The greatest key of what is met by t, widened by the error of t. That error is relative, until
  /// t is subnormal.
  [[nodiscard]] SAMESIDE_INLINE double limit_at(double t) const {
    const double speed = max(abs(step.x), abs(step.y));
    return ((speed == 0 ? 0 : (t + 0x1p-1000) * speed) + radius) * (1 + 0x1p-36) + 0x1p-1000;
  }

 private:
  /// Whether a point is certainly more than the radius to one side of the line.
  struct Side {
    Mask<double> is_left, is_right;
  };

  /// There are at most four roundings, of 2^-53 each, and the bound is twice that.
  [[nodiscard]] SAMESIDE_INLINE Side side_of(const Points& p) const {
    const Doubles left = (p.y - start.y) * step.x, right = (p.x - start.x) * step.y;
    const Doubles bound = multiply_add(abs(left) + abs(right), Doubles(0x1p-50), Doubles(reach));
    return {left - right > bound, right - left > bound};
  }

  /// Keeps what lies the way of `kept` from t. An overflow gives NaN, which changes nothing.
  SAMESIDE_INLINE void cut(double t, V2 kept) {
    const auto on_axis = [&](double V2::*axis) SAMESIDE_INLINE_LAMBDA {
      const double at = start.*axis + step.*axis * t;
      const double slack = (abs(step.*axis) * (t + 0x1p-1000) + radius) * 0x1p-36 +
                           abs(at) * 0x1p-51 + (radius + 0x1p-1000);
      if (kept.*axis > 0) low.*axis = max(at - slack, low.*axis);
      if (kept.*axis < 0) high.*axis = min(at + slack, high.*axis);
    };
    on_axis(&V2::x);
    on_axis(&V2::y);
  }
};

}  // namespace sameside::SAMESIDE_ISA
