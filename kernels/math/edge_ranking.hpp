// Which of a shape's edges counts as the closest to a point. Rounded distances decide, and the
// lowest-numbered edge wins a tie. At everyday magnitudes the distance is
// `formula::squared_distance_to_edge`. Where that could overflow or underflow, it is an `EdgeRank`.
#pragma once

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"
#include "math/formulas/points.hpp"
#include "math/segment.hpp"

namespace sameside::math {

/// Takes each edge of a shape, and then says whether squared distances are safe for it.
class EdgeMagnitudes {
 public:
  SAMESIDE_INLINE void add(V2 tail, V2 head) {
    if (const double length = abs(head.x - tail.x) + abs(head.y - tail.y); length > 0) {
      shortest_ = min(shortest_, length);
    } else {
      has_tiny_point_ |= is_tiny(tail.x) || is_tiny(tail.y);
    }
  }

  [[nodiscard]] SAMESIDE_INLINE bool are_moderate(double largest_coordinate) const {
    // What a square loses to underflow is small beside any edge that has length. A shape of lone
    // points has no such edge, and where their coordinates are tiny they may lie too close to rank.
    return largest_coordinate <= 0x1p200 && shortest_ >= 0x1p-200 &&
           (shortest_ < infinity || !has_tiny_point_);
  }

 private:
  SAMESIDE_INLINE static bool is_tiny(double value) { return value != 0 && abs(value) < 0x1p-140; }

  double shortest_ = infinity;
  bool has_tiny_point_ = false;
};

/// Whether squared distances from p to moderate edges stay finite.
SAMESIDE_INLINE bool is_moderate_point(V2 p) { return max(abs(p.x), abs(p.y)) <= 0x1p400; }

/// An edge's accurate distance, which compares rightly at any magnitude.
struct EdgeRank {
  double distance = infinity;
  /// Where `distance` overflows: the distance at a quarter of the scale, which does not.
  double quartered = infinity;

  EdgeRank() = default;
  SAMESIDE_INLINE EdgeRank(V2 p, V2 tail, V2 head)
      : distance(either_way(p, tail, head)),
        quartered(distance < infinity ? 0 : either_way(p * 0.25, tail * 0.25, head * 0.25)) {}

  SAMESIDE_INLINE bool operator<(const EdgeRank& other) const {
    return distance < other.distance || (distance == other.distance && quartered < other.quartered);
  }

 private:
  /// Two polygons that run opposite ways along one edge must get the same distance.
  SAMESIDE_INLINE static double either_way(V2 p, V2 a, V2 b) {
    return formula::precedes(b, a) ? distance_to_segment(p, b, a) : distance_to_segment(p, a, b);
  }
};

}  // namespace sameside::math
