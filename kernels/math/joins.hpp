// When two triangles of a navigation mesh are one stretch of ground. z is up.
#pragma once

#include "base/inline.hpp"
#include "base/vec.hpp"
#include "math/formulas/points.hpp"

namespace sameside::math {

/// An edge of a triangle, which has that triangle on its left when it is seen from above.
struct Rim {
  V3 tail, head;
};

SAMESIDE_INLINE bool are_twins(const Rim& first, const Rim& second) {
  return formula::equal(first.tail, second.head) && formula::equal(first.head, second.tail);
}

/// The most that rounding can part two edges that join, as a share of the shorter one's length.
inline constexpr double max_rounding_gap = 0x1p-10;

/// Whether two edges run opposite ways and share more than a point. A T-junction's vertex is seldom
/// exactly on the edge that it splits, so they may be apart by their coordinates' rounding, or by
/// `max_gap`. docs/moving-things.md has the rule.
bool edges_join(const Rim& first, const Rim& second, double max_gap);

/// Whether an edge that runs beside the way from p toward `far` is beside the very start of it.
bool covers_start(const Rim& edge, V2 p, V2 far);

/// Whether two triangles that p is over have one height there, but for rounding and `max_gap`.
bool is_same_ground(const Triangle& first, const Triangle& second, V2 p, double max_gap);

}  // namespace sameside::math
