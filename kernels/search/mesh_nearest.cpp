// Finds the nearest point of a navigation mesh to each agent.
#include <cstddef>
#include <cstdint>

#include "math/triangle.hpp"
#include "search/mesh.hpp"
#include "search/nearest_face.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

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
    const double radius = call.radii[i];
    NearestFace nearest(mesh, p, [&](std::uint32_t slot) {
      return call.face_filter == nullptr || mesh.passes(call.face_filter, mesh.number_at(slot));
    });
    // The radius is compared with the distance as it is reported, which a float may round down.
    if (formula::all_finite(p) && radius >= 0) nearest.search(radius * (1 + 0x1p-22) + 0x1p-140);
    const bool found =
        nearest.slot() != no_edge && static_cast<T>(nearest.feature().distance) <= radius;
    const std::uint32_t facet = found ? mesh.number_at(nearest.slot()) : no_facet;
    call.face.store(i, mesh.face_of(facet));
    call.distance.store(i, found ? nearest.feature().distance : not_a_number);
    if (call.is_over_face.is_wanted())
      call.is_over_face.store(i, found && is_over_face(mesh, facet, on_ground(p)) ? 1 : 0);
    if (!call.point.is_wanted()) continue;
    call.point.store(
        i, found ? math::keep_over<T>(mesh.triangle(facet), math::closest_on(nearest.feature(), p))
                 : V3{not_a_number, not_a_number, not_a_number});
  }
}
SAMESIDE_COMPILE_KERNEL(nearest_on_mesh, NearestOnMesh)

}  // namespace sameside::SAMESIDE_ISA
