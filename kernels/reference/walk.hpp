// Walking on a navigation mesh, where each next triangle is found by trying them all. z is up, and
// T is the type of the caller's points.
#pragma once

#include <cstdint>
#include <optional>

#include "math/walk.hpp"
#include "reference/mesh.hpp"

namespace sameside::reference {

/// A `Mesh` for math/walk.hpp.
struct PlainGround {
  const PlainMesh& mesh;
  const WalkOptions& options;

  [[nodiscard]] std::uint32_t facet_count() const {
    return static_cast<std::uint32_t>(mesh.triangles.size());
  }

  [[nodiscard]] V3 corner(std::uint32_t facet, std::uint32_t k) const {
    const Triangle& t = mesh.triangles[facet];
    const bool is_clockwise = math::side_of(on_ground(t.a), on_ground(t.b), on_ground(t.c)) < 0;
    return k % 3 == 0 ? t.a : (k == 1) != is_clockwise ? t.b : t.c;
  }

  template <class Accepts>
  [[nodiscard]] math::FacetEdge across(math::FacetEdge edge, const Accepts& accepts) const {
    const math::Rim own{corner(edge.facet, edge.k), corner(edge.facet, edge.k + 1)};
    math::FacetEdge first;
    for (std::uint32_t facet = 0; facet < facet_count(); ++facet) {
      if (facet == edge.facet || !is_allowed(mesh.triangles[facet], options.face_filter)) continue;
      for (std::uint32_t k = 0; k < 3; ++k) {
        const math::Rim rim{corner(facet, k), corner(facet, k + 1)};
        if (math::are_twins(own, rim)) return {facet, k};
        if (!first.exists() && math::edges_join(own, rim, options.max_gap) && accepts(rim))
          first = {facet, k};
      }
    }
    return first;
  }

  /// A walker on a face, if p is over it.
  [[nodiscard]] std::optional<math::Walker<PlainGround>> walker_on(std::int32_t face, V2 p) const {
    math::Walker walker(*this);
    for (std::uint32_t facet = 0; facet < facet_count(); ++facet) {
      if (mesh.triangles[facet].face == face && walker.stand_on(facet, p)) return walker;
    }
    return std::nullopt;
  }

  /// A walker on the ground that `locate` finds, unless the filter made that another storey.
  template <class T>
  [[nodiscard]] std::optional<math::Walker<PlainGround>> walker_at(V3 p) const {
    const auto locate_with = [&](std::span<const std::uint8_t> filter) {
      return locate<T>(p, mesh, {options.max_below, options.max_above, filter}).face;
    };
    const auto walker = walker_on(locate_with(options.face_filter), on_ground(p));
    if (!walker || is_same_ground(*walker, *walker_on(locate_with({}), on_ground(p))))
      return walker;
    return std::nullopt;
  }

  [[nodiscard]] bool is_same_ground(const math::Walker<PlainGround>& a,
                                    const math::Walker<PlainGround>& b) const {
    return math::is_same_ground(mesh.triangles[a.facet()], mesh.triangles[b.facet()], a.position(),
                                options.max_gap);
  }
};

struct Move {
  V3 point{not_a_number, not_a_number, not_a_number};
  std::int32_t face = -1;
  bool is_blocked = true;
};

/// For agents whose face is not given.
template <class T>
Move move(V3 start, V3 end, const PlainGround& ground) {
  auto walker = ground.walker_at<T>(start);
  if (!walker || !formula::all_finite(on_ground(end))) return {};
  const bool is_blocked = walker->template slide_to<T>(on_ground(end));
  const V2 p = walker->position();
  const FaceTriangle& triangle = ground.mesh.triangles[walker->facet()];
  return {{p.x, p.y, math::height_on(triangle, p)}, triangle.face, is_blocked};
}

template <class T>
bool line_of_sight(V3 start, V3 end, const PlainGround& ground) {
  auto walker = ground.walker_at<T>(start);
  const auto target = ground.walker_at<T>(end);
  return walker && target && !walker->try_move(on_ground(end)).blocks &&
         ground.is_same_ground(*walker, *target);
}

}  // namespace sameside::reference
