// Sliding along walls, for a disc among edges and for an agent on a mesh. Rounded arithmetic only
// proposes each straight move. An exact test then accepts or refuses it, so no rounding can put
// anything through a wall.
#pragma once

#include <limits>

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"
#include "math/formulas/points.hpp"

namespace sameside::math {

/// What stops a straight move, if anything does.
struct Obstacle {
  bool blocks = false;
  /// From 0 to 1 along the move.
  double t = 0;
  /// A unit vector that points away from the wall.
  V2 normal{};
};

inline constexpr int max_walls_per_slide = 16;

/// Where a move from `start` to `end` ends up, given the obstacle that it meets first. Each point
/// on the way is a T. `try_move(from, to)` gives the obstacle between two points that differ, and
/// if there is none then the move is made.
template <class T, class TryMove>
V2 slide(V2 start, V2 end, double radius, Obstacle obstacle, const TryMove& try_move) {
  const auto rounded = [](V2 p) { return V2{static_cast<T>(p.x), static_cast<T>(p.y)}; };
  const auto size_of = [](V2 v) { return max(abs(v.x), abs(v.y)); };
  V2 at = start, target = end, wanted = end - start;
  for (int walls = 1, stalls = 0; obstacle.blocks; ++walls) {
    const V2 step = target - at, normal = obstacle.normal;
    const double length = size_of(step);
    // The gap that is left to the wall. It exceeds the rounding of a position and the error of t.
    const double skin =
        (size_of(at) + length + radius) * (2.0 * std::numeric_limits<T>::epsilon()) +
        length * 0x1p-36 + 2.0 * std::numeric_limits<T>::denorm_min();
    // Stop just off the wall. If another wall is in the way of that, stop farther and farther back.
    V2 stop = rounded(at + step * obstacle.t + normal * skin);
    for (double back = skin / length; !formula::equal(stop, at); back *= 16) {
      if (formula::all_finite(stop) && !try_move(at, stop).blocks) break;
      stop = back < obstacle.t ? rounded(at + step * (obstacle.t - back)) : at;
    }
    at = stop;
    // Each wall of a corner can turn the move into the other. Four stalls in a row show that.
    stalls = obstacle.t * length <= 8 * skin ? stalls + 1 : 0;
    wanted = wanted * (1 - obstacle.t);
    const V2 along_wall = wanted - normal * min(dot(wanted, normal), 0);
    // After three, the way may be a corridor that has no room for the gap.
    target = rounded(at + along_wall + normal * (stalls == 3 ? 0 : skin));
    if (stalls == 4 || walls == max_walls_per_slide || !(size_of(along_wall) > 2 * skin) ||
        !formula::all_finite(target) || formula::equal(target, at))
      return at;
    obstacle = try_move(at, target);
  }
  return target;
}

}  // namespace sameside::math
