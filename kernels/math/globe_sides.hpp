// Which side of an edge on the globe a point is on, for globe.cpp and globe_track.cpp.
#pragma once

#include <cstdint>

#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"
#include "math/globe.hpp"

namespace sameside::math {

// Adding a multiple of 360 to a longitude would round, so it stays a term of its own.

SAMESIDE_POLYNOMIAL(eastward, const auto& from, const auto& to, const auto& added) {
  return (to - from) + added;
};
SAMESIDE_POLYNOMIAL(side_on_map, const auto& a, const auto& b, const auto& to_b, const auto& p,
                    const auto& to_p) {
  return eastward(a.x, b.x, to_b) * (p.y - a.y) - (b.y - a.y) * eastward(a.x, p.x, to_p);
};
SAMESIDE_POLYNOMIAL(triple, const auto& a, const auto& b, const auto& p) {
  return dot(cross(a, b), p);
};

inline int sign_of(double a) { return (a > 0 ? 1 : 0) - (a < 0 ? 1 : 0); }

inline int heading_of(const GlobeEdge& edge) {
  return edge.turns != 0 ? edge.turns : sign_of(edge.head.x - edge.tail.x);
}

/// For p moved east by `turns` full turns.
inline int side_of(const GlobeEdge& edge, V2 p, std::int32_t turns) {
  return exact::sign(side_on_map, edge.tail, edge.head, 360.0 * edge.turns, p, 360.0 * turns);
}

/// The side of a point on the edge's line, once it has taken the step that a point at this latitude
/// takes.
inline int side_of_step(const GlobeEdge& edge, double latitude) {
  if (edge.head.y != edge.tail.y) return edge.head.y > edge.tail.y ? -1 : 1;
  return latitude == 90 ? -heading_of(edge) : heading_of(edge);
}

/// The first sign that is not zero, of the z, y and x of a cross product. `in_view(axis)` gives the
/// sign as seen along an axis, and the view along y is a mirror image.
template <class InView>
int sign_along_step(InView in_view) {
  if (const int z = in_view(2); z != 0) return z;
  if (const int y = in_view(1); y != 0) return -y;
  return in_view(0);
}

inline int side_of_step(V3 a, V3 b) {
  return sign_along_step([&](int axis) {
    return exact::sign(polynomial::cross_product, without_axis(a, axis), without_axis(b, axis));
  });
}

}  // namespace sameside::math
