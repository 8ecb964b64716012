// An agent against a navigation mesh, by trying every triangle. z is up, and T is the type of the
// caller's points. Of triangles that tie, the first wins.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "math/closest_feature.hpp"
#include "math/triangle.hpp"
#include "reference/plain_shapes.hpp"
#include "reference/triangle.hpp"
#include "sameside/navmesh.hpp"

namespace sameside::reference {

inline bool is_allowed(const FaceTriangle& triangle, std::span<const std::uint8_t> face_filter) {
  return face_filter.empty() || face_filter[triangle.face] != 0;
}

inline bool is_over(V3 agent, const Triangle& t) {
  return in_triangle_2d(on_ground(agent), on_ground(t.a), on_ground(t.b), on_ground(t.c)).code !=
         Location::outside;
}

struct Ground {
  std::int32_t face = -1;
  double height = not_a_number;
};

/// Of the triangles that the agent is over and in range of, the one nearest to it in height.
template <class T>
Ground locate(V3 agent, const PlainMesh& mesh, const GroundOptions& options) {
  Ground best;
  if (!formula::all_finite(agent)) return best;
  for (const FaceTriangle& triangle : mesh.triangles) {
    if (!is_allowed(triangle, options.face_filter) || !is_over(agent, triangle)) continue;
    const double height = static_cast<T>(math::height_on(triangle, on_ground(agent)));
    const bool is_in_range = is_finite(height) &&
                             math::rises_at_most(height, agent.z, options.max_below) &&
                             math::rises_at_most(agent.z, height, options.max_above);
    if (is_in_range && (best.face < 0 || math::is_nearer(height, best.height, agent.z)))
      best = {triangle.face, height};
  }
  return best;
}

struct Nearest {
  std::int32_t face = -1;
  V3 point{not_a_number, not_a_number, not_a_number};
  double distance = not_a_number;
  bool is_over_face = false;
};

template <class T>
Nearest nearest(V3 agent, const PlainMesh& mesh, double radius,
                std::span<const std::uint8_t> face_filter) {
  if (!formula::all_finite(agent)) return {};
  const FaceTriangle* best = nullptr;
  math::Feature closest{};
  for (const FaceTriangle& triangle : mesh.triangles) {
    if (!is_allowed(triangle, face_filter)) continue;
    const math::Feature feature = math::closest_feature(triangle, agent);
    if (best == nullptr || math::compare_features(feature, closest, agent) < 0) {
      best = &triangle;
      closest = feature;
    }
  }
  if (best == nullptr || !(static_cast<T>(closest.distance) <= radius)) return {};
  const bool is_over_face =
      std::any_of(mesh.triangles.begin(), mesh.triangles.end(),
                  [&](const FaceTriangle& t) { return t.face == best->face && is_over(agent, t); });
  return {best->face, math::keep_over<T>(*best, math::closest_on(closest, agent)), closest.distance,
          is_over_face};
}

}  // namespace sameside::reference
