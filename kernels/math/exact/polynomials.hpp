// The polynomials whose signs decide every classification, and whose ratios make constructions.
// Each is written once, and evaluated over Estimate, Refined or Wide numbers. Where there is a
// choice, what depends on the shape alone is kept together, so that a broadcast computes it once.
#pragma once

#include "base/inline.hpp"
#include "base/vec.hpp"

#define SAMESIDE_POLYNOMIAL(name, ...) \
  inline constexpr auto name = [](__VA_ARGS__) SAMESIDE_INLINE_LAMBDA

namespace sameside::polynomial {

/// The squared length of a polynomial. Knowing the root gives its value a much tighter error bound.
template <class Polynomial>
struct SquareOf {
  using Root = Polynomial;
  SAMESIDE_INLINE auto operator()(const auto&... inputs) const {
    return squared(Root{}(inputs...));
  }
};

// Points and lines.

/// Positive when p is left of the line from a to b. It subtracts p first, so edges that share a
/// vertex share that difference.
SAMESIDE_POLYNOMIAL(orientation, const auto& a, const auto& b, const auto& p) {
  return cross(a - p, b - p);
};
/// Equal to `orientation`, but from p - a and p - b.
SAMESIDE_POLYNOMIAL(orientation_from, const auto& a, const auto& b, const auto& p) {
  return cross(p - a, p - b);
};
/// Equal to `orientation`, but b - a can be computed once for many points.
SAMESIDE_POLYNOMIAL(side, const auto& a, const auto& b, const auto& p) {
  return cross(b - a, p - a);
};
inline constexpr SquareOf<decltype(side)> side_squared;
/// Positive when p and r are on the same side of the line through a and b.
SAMESIDE_POLYNOMIAL(same_side, const auto& a, const auto& b, const auto& r, const auto& p) {
  return dot(cross(side(a, b, r), b - a), p - a);
};
/// Positive when the way from c to d turns left from the way from a to b.
SAMESIDE_POLYNOMIAL(turn, const auto& a, const auto& b, const auto& c, const auto& d) {
  return cross(b - a, d - c);
};
/// Positive when p is past `from`, going the way from a to b.
SAMESIDE_POLYNOMIAL(along_line, const auto& a, const auto& b, const auto& from, const auto& p) {
  return dot(b - a, p - from);
};
SAMESIDE_POLYNOMIAL(distance_squared, const auto& a, const auto& b) { return squared(b - a); };
SAMESIDE_POLYNOMIAL(dot_product, const auto& a, const auto& b) { return dot(a, b); };
SAMESIDE_POLYNOMIAL(cross_product, const auto& a, const auto& b) { return cross(a, b); };

// Planes, and triangles in space.

/// How far p is above the plane, times the normal's length.
SAMESIDE_POLYNOMIAL(plane_side, const auto& point, const auto& normal, const auto& p) {
  return dot(normal, p - point);
};
/// Six times the signed volume of the tetrahedron.
SAMESIDE_POLYNOMIAL(volume, const auto& a, const auto& b, const auto& c, const auto& p) {
  return dot(side(a, b, c), p - a);
};
inline constexpr SquareOf<decltype(volume)> volume_squared;
/// Positive when p is on the triangle's side of its edge from `tail` to `head`, seen along the
/// normal.
SAMESIDE_POLYNOMIAL(inside_edge, const auto& a, const auto& b, const auto& c, const auto& tail,
                    const auto& head, const auto& p) {
  return dot(cross(side(a, b, c), head - tail), p - tail);
};

/// How far the plane is below a at the ground point p, times the z of its normal.
SAMESIDE_POLYNOMIAL(drop_to, const auto& a, const auto& b, const auto& c, const auto& p) {
  const auto normal = side(a, b, c);
  return normal.x * (p.x - a.x) + normal.y * (p.y - a.y);
};

// Positive when p is farther away than `reach`.

SAMESIDE_POLYNOMIAL(beyond_point, const auto& center, const auto& reach, const auto& p) {
  return squared(p - center) - squared(reach);
};
SAMESIDE_POLYNOMIAL(beyond_both_radii, const auto& center, const auto& reach, const auto& p,
                    const auto& own_reach) {
  return squared(p - center) - squared(reach + own_reach);
};
SAMESIDE_POLYNOMIAL(beyond_line, const auto& a, const auto& b, const auto& reach, const auto& p) {
  return side_squared(a, b, p) - squared(reach) * squared(b - a);
};
SAMESIDE_POLYNOMIAL(beyond_plane, const auto& a, const auto& b, const auto& c, const auto& reach,
                    const auto& p) {
  return squared(volume(a, b, c, p)) - squared(reach) * side_squared(a, b, c);
};

// Rays.

SAMESIDE_POLYNOMIAL(side_of_ray, const auto& origin, const auto& direction, const auto& p) {
  return cross(direction, p - origin);
};
/// `side` of the point that a ray reaches at t.
SAMESIDE_POLYNOMIAL(side_at_time, const auto& a, const auto& b, const auto& origin,
                    const auto& direction, const auto& t) {
  return cross(b - a, origin - a) + cross(b - a, direction) * t;
};
/// Which way a ray's line passes the line from a to b, in space.
SAMESIDE_POLYNOMIAL(plucker_side, const auto& origin, const auto& direction, const auto& a,
                    const auto& b) {
  return dot(direction, orientation(a, b, origin));
};
/// How fast `volume` grows along a direction.
SAMESIDE_POLYNOMIAL(approach, const auto& a, const auto& b, const auto& c, const auto& direction) {
  return dot(side(a, b, c), direction);
};

}  // namespace sameside::polynomial
