// Which of a shape's edges counts as the closest to a point. Rounded distances decide, and the
// lowest-numbered edge wins a tie. At everyday magnitudes the distance is
// `formula::squared_distance_to_edge`. Where that could overflow or underflow, it is an
// `EdgeDistance`.
#pragma once

#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/rings_view.hpp"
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

  [[nodiscard]] SAMESIDE_INLINE bool can_square_distances(double largest_coordinate) const {
    // Underflow matters only when every ring is a single point and some coordinate is tiny. Such
    // points may be too close to tell apart.
    return largest_coordinate <= 0x1p200 && shortest_ >= 0x1p-200 &&
           (shortest_ < infinity || !has_tiny_point_);
  }

 private:
  SAMESIDE_INLINE static bool is_tiny(double value) { return value != 0 && abs(value) < 0x1p-140; }

  double shortest_ = infinity;
  bool has_tiny_point_ = false;
};

/// The point by whose distances p's closest edge is chosen, for a shape that passes that test and
/// has this box. From very far away all its edges would tie, and a search would have to visit them
/// all. So such a point is drawn in along its line of sight. The edge that is closest from there is
/// within 2^-43 of the closest from p, relatively.
SAMESIDE_INLINE V2 ranking_point(V2 p, const Box& box) {
  const auto size_of = [](V2 v) SAMESIDE_INLINE_LAMBDA { return max(abs(v.x), abs(v.y)); };
  // The second term keeps the new point far enough away to be rounded with no harm.
  const double scale = size_of(box.high - box.low) + size_of(box.low) * 0x1p-30;
  const V2 away = p - box.low;
  if (size_of(away) <= scale * 0x1p24) return p;
  return box.low + V2{away.x / size_of(away), away.y / size_of(away)} * (scale * 0x1p22);
}

/// An edge's accurate distance, which compares rightly at any magnitude.
struct EdgeDistance {
  double distance = infinity;
  /// Where `distance` overflows: the distance at a quarter of the scale, which does not.
  double quartered = infinity;

  EdgeDistance() = default;
  SAMESIDE_INLINE EdgeDistance(V2 p, V2 tail, V2 head)
      : distance(undirected_distance(p, tail, head)),
        quartered(distance < infinity ? 0
                                      : undirected_distance(p * 0.25, tail * 0.25, head * 0.25)) {}

  SAMESIDE_INLINE bool operator<(const EdgeDistance& other) const {
    return distance < other.distance || (distance == other.distance && quartered < other.quartered);
  }

 private:
  /// Two polygons that run opposite ways along one edge must get the same distance.
  SAMESIDE_INLINE static double undirected_distance(V2 p, V2 a, V2 b) {
    return formula::precedes(b, a) ? distance_to_segment(p, b, a) : distance_to_segment(p, a, b);
  }
};

}  // namespace sameside::math
