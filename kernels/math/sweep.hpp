// A moving disc against one edge. All inputs are finite, and the radius is not negative.
#pragma once

#include <cstdint>

#include "base/numbers.hpp"
#include "base/vec.hpp"

namespace sameside::math {

/// A disc whose centre goes from `start` to `end`, which differ.
struct MovingDisc {
  V2 start, end;
  double radius;
};

/// Where a disc first touches an edge.
struct Touch {
  enum class Part : std::uint8_t { none, left_side, right_side, tail, head };

  Part part = Part::none;
  /// From 0 to 1. Edges that share both ends, or share the end that is touched, get the same t.
  double t = not_a_number;
};

/// Whether there is a touch, and of which part, is exact. An edge that the disc touches at its
/// start counts only if the disc moves closer to it.
Touch first_touch(const MovingDisc& disc, V2 tail, V2 head);

/// For a touch that `first_touch` found: whether the disc only grazes an end of the edge as it
/// passes.
bool is_graze(const Touch& touch, const MovingDisc& disc, V2 tail, V2 head);

/// For such a touch: the point of the edge, and the unit vector from there to
/// the disc's centre.
V2 point_of(const Touch& touch, const MovingDisc& disc, V2 tail, V2 head);
V2 normal_of(const Touch& touch, const MovingDisc& disc, V2 tail, V2 head);

/// The unit vector from a toward b, which differ.
V2 direction_between(V2 a, V2 b);

}  // namespace sameside::math
