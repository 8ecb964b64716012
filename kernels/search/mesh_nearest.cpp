// Finds the nearest point of a mesh to each agent. It walks the edge tree of the mesh's ground
// plan, in which each facet has a leaf to itself.
#include <cstddef>
#include <cstdint>

#include "math/closest_feature.hpp"
#include "math/formulas/distances.hpp"
#include "math/triangle.hpp"
#include "search/mesh.hpp"
#include "search/tree_search.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// A probe (see tree_search.hpp) that keeps the nearest facet within the radius.
template <class T>
struct FacetProbe {
  const MeshView& mesh;
  const std::uint8_t* face_filter;
  V3 p;
  double radius;
  std::uint32_t best_facet = no_facet;
  math::Feature best{};

  /// The distance on the ground is never more than that in space.
  [[nodiscard]] SAMESIDE_INLINE Doubles key(const Points& low, const Points& high) const {
    return formula::squared_distance_to_box(broadcast(on_ground(p)), low, high);
  }
  [[nodiscard]] SAMESIDE_INLINE double limit() const {
    // The radius is compared with the distance as it is reported, which a float may round down.
    const double reach =
        best_facet == no_facet ? radius * (1 + 0x1p-22) + 0x1p-140 : best.distance * (1 + 0x1p-38);
    return formula::squared_limit(reach);
  }

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned /*present*/) {
    SAMESIDE_ASSERT(first % vertices_per_facet == 0);
    const auto [a, b, c] = mesh.triangle(first / vertices_per_facet);
    const V3 low = formula::lower(formula::lower(a, b), c);
    const V3 high = formula::upper(formula::upper(a, b), c);
    return formula::squared_distance_to_box(p, low, high) <= limit() && edge(first);
  }

  /// A facet's first edge stands for the whole facet.
  SAMESIDE_INLINE bool edge(std::uint32_t number) {
    const std::uint32_t facet = number / vertices_per_facet;
    if (number % vertices_per_facet != 0 || !mesh.passes(face_filter, facet)) return false;
    const math::Feature feature = math::closest_feature(mesh.triangle(facet), p);
    if (static_cast<T>(feature.distance) > radius) return false;
    // The lower facet wins a tie.
    if (best_facet == no_facet ||
        math::compare_features(feature, best, p) < (facet < best_facet ? 1 : 0)) {
      best_facet = facet;
      best = feature;
    }
    return false;
  }
};

/// Whether p is over any triangle of the face that this facet belongs to.
bool is_over_face(const MeshView& mesh, std::uint32_t facet, V2 p) {
  const std::uint32_t face = mesh.facets[facet].face;
  while (facet > 0 && mesh.facets[facet - 1].face == face) --facet;
  for (; facet < mesh.ground->polygon_count && mesh.facets[facet].face == face; ++facet) {
    if (math::is_over(p, mesh.triangle(facet))) return true;
  }
  return false;
}

}  // namespace

template <class T>
void nearest_on_mesh(const NearestOnMesh<T>& call) {
  const MeshView& mesh = call.mesh;
  for (std::size_t i = 0; i < call.agents.xy.size; ++i) {
    const V3 p = call.agents[i];
    FacetProbe<T> probe{mesh, call.face_filter, p, call.radii[i]};
    if (formula::all_finite(p) && probe.radius >= 0) search_edges(mesh.ground->edges, probe);
    const std::uint32_t facet = probe.best_facet;
    const bool found = facet != no_facet;
    call.face.store(i, mesh.face_of(facet));
    call.distance.store(i, found ? probe.best.distance : not_a_number);
    if (call.is_over_face.is_wanted())
      call.is_over_face.store(i, found && is_over_face(mesh, facet, on_ground(p)) ? 1 : 0);
    if (!call.point.is_wanted()) continue;
    call.point.store(
        i, found ? math::keep_over<T>(mesh.triangle(facet), math::closest_on(probe.best, p))
                 : V3{not_a_number, not_a_number, not_a_number});
  }
}
SAMESIDE_COMPILE_KERNEL(nearest_on_mesh, NearestOnMesh)

}  // namespace sameside::SAMESIDE_ISA
