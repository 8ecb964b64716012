// A point or a ray against triangles in space, by trying every triangle, and a point against
// oriented boxes. T is the type of the caller's points. Of triangles that tie, the first wins.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "base/region_code.hpp"
#include "math/closest_feature.hpp"
#include "math/oriented_box.hpp"
#include "math/ray_in_space.hpp"
#include "math/solid.hpp"
#include "reference/crossing_number.hpp"

namespace sameside::reference {

using Triangles = std::span<const FaceTriangle>;

/// A point is filled if a ray from it crosses an odd number of triangles.
inline Membership membership(V3 p, Triangles mesh) {
  Membership found;
  if (!formula::all_finite(p)) return found;
  for (const Triangle& triangle : mesh) {
    found.is_filled ^= math::cross_way(triangle, p, 0, infinity, true).crosses;
    found.is_on_edge |= math::is_on_triangle(p, triangle);
  }
  return found;
}

struct ClosestFace {
  V3 point{not_a_number, not_a_number, not_a_number};
  double distance = not_a_number;
  std::int32_t face = -1;
  math::Feature feature{};
};

template <class T>
ClosestFace closest_point(V3 p, Triangles mesh) {
  if (!formula::all_finite(p)) return {};
  ClosestFace best{.distance = infinity};
  for (const FaceTriangle& triangle : mesh) {
    const math::Feature feature = math::closest_feature(triangle, p);
    if (best.face >= 0 && math::compare_features(feature, best.feature, p) >= 0) continue;
    // Only a point on the surface has a distance that rounds to zero.
    best = math::is_on_triangle(p, triangle)
               ? ClosestFace{p, 0, triangle.face, feature}
               : ClosestFace{math::closest_on(feature, p),
                             max(feature.distance, std::numeric_limits<T>::denorm_min()),
                             triangle.face, feature};
  }
  return best;
}

template <class T>
double signed_distance(V3 p, Triangles mesh) {
  const double distance = closest_point<T>(p, mesh).distance;
  return membership(p, mesh).is_filled ? -distance : distance;
}

inline bool within_distance(V3 p, Triangles mesh, double margin) {
  if (!formula::all_finite(p) || mesh.empty()) return false;
  if (!is_finite(margin)) return margin > 0;
  const int comparison =
      math::compare_distance(closest_point<double>(p, mesh).feature, p, abs(margin));
  const bool is_filled = membership(p, mesh).is_filled;
  return margin >= 0 ? is_filled || comparison <= 0 : is_filled && comparison >= 0;
}

struct FaceHit {
  math::Contact<V3> contact{false, not_a_number, {not_a_number, not_a_number, not_a_number}};
  std::int32_t face = -1;
  V3 normal{not_a_number, not_a_number, not_a_number};
};

inline FaceHit raycast(V3 origin, V3 direction, math::TimeRange range, Triangles mesh) {
  FaceHit first;
  const bool has_range = range.low <= range.high && range.high >= 0 && range.low < infinity;
  if (!formula::all_finite(origin) || !formula::all_finite(direction) || !has_range) return first;
  const Triangle* best = nullptr;
  for (const FaceTriangle& triangle : mesh) {
    const math::Contact<V3> contact =
        math::contact_within(origin, direction, triangle, {max(range.low, 0), range.high});
    if (!contact.hit) continue;
    if (best == nullptr || contact.t < first.contact.t ||
        (first.contact.t == infinity &&
         math::compare_far_hits(origin, direction, triangle, *best) < 0)) {
      best = &triangle;
      first = {contact, triangle.face, math::unit_normal(triangle, direction)};
    }
  }
  return first;
}

inline bool line_of_sight(V3 start, V3 end, Triangles mesh) {
  return formula::all_finite(start) && formula::all_finite(end) &&
         std::ranges::none_of(
             mesh, [&](const Triangle& t) { return math::segment_meets_triangle(start, end, t); });
}

inline std::vector<std::int32_t> find_all(V3 p, std::span<const math::OrientedBox> boxes,
                                          BoundaryRule rule) {
  std::vector<std::int32_t> found;
  for (std::int32_t box = 0; box < std::ssize(boxes) && formula::all_finite(p); ++box) {
    const std::uint8_t code = math::code_in_box(p, boxes[box]);
    const Membership in_box{.is_filled = (code & region_code::filled) != 0,
                            .is_on_edge = (code & region_code::on_edge) != 0};
    if (in_box.is_contained(rule)) found.push_back(box);
  }
  return found;
}

}  // namespace sameside::reference
