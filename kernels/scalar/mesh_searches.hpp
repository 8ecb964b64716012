// The kernels of a navigation mesh. Shape: MeshQuery. Their inputs and outputs have z up.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/mesh_view.hpp"
#include "formulas/distances.hpp"
#include "scalar/edge_searches.hpp"
#include "scalar/facets.hpp"
#include "scalar/set_scan.hpp"

namespace sameside::scalar {

SAMESIDE_INLINE void store_face(const MeshQuery& query, std::size_t agent, std::uint32_t facet) {
  if (query.faces == nullptr) return;
  query.faces[agent] =
      facet == no_edge ? -1 : static_cast<std::int32_t>(query.mesh.facets[facet].face);
}

/// In: x, y, z. Out: the height.
template <class Path, class T>
void locate_on_mesh(const Block<T>& block) {
  const MeshQuery query = *static_cast<const MeshQuery*>(block.shape);
  const SetScan<Path, T> scan(block, *query.mesh.ground);
  for (std::size_t i = 0; i < block.size; ++i) {
    const V2 p = point_at(block, 0, i);
    const double z = *block.input(2, i);
    // Wide enough for any height that is in range once rounded to a float.
    const auto widened = [z](double range) {
      return range + (abs(z) + range) * 0x1p-22 + 0x1p-140;
    };
    const double bottom = z - widened(query.max_below);
    const double top = z + widened(query.max_above);
    const auto is_in_reach = [&](std::uint32_t facet) {
      const Facet& heights = query.mesh.facets[facet];
      return min(heights.highest - bottom, top - heights.lowest) >= 0 && query.allows(facet);
    };
    std::uint32_t best = no_edge;
    double best_height = not_a_number;
    const auto consider = [&](std::uint32_t facet, std::uint8_t /*code*/) {
      const double height = static_cast<T>(height_on(query.mesh, facet, p));
      if (!is_finite(height)) return false;
      const bool is_in_range = height < z ? rises_at_most(height, z, query.max_below)
                                          : rises_at_most(z, height, query.max_above);
      if (is_in_range && (best == no_edge || is_nearer(height, best_height, z))) {
        best = facet;
        best_height = height;
      }
      return false;
    };
    if (is_finite(z)) scan.for_each_polygon(i, is_in_reach, consider);
    store_face(query, block.first + i, best);
    store_answer(block, i, Constructed<1>{{}, best_height});
  }
}

template <class Path>
struct FacetProbe {
  using Points = Vec2<typename Path::Numbers>;
  const MeshQuery& query;
  V3 p;
  /// Its score starts at the farthest distance that may count.
  BestEdge best;
  V3 point{};

  [[nodiscard]] SAMESIDE_INLINE auto key(const Points& low, const Points& high) const {
    return formula::squared_distance_to_box(Points{p.x, p.y}, low, high);
  }
  [[nodiscard]] SAMESIDE_INLINE double limit() const { return formula::squared_limit(best.score); }

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned /*present*/) {
    const auto corner = [&](std::uint32_t k) {
      return query.mesh.corner(first / vertices_per_facet, k);
    };
    const V3 low = formula::lower(formula::lower(corner(0), corner(1)), corner(2));
    const V3 high = formula::upper(formula::upper(corner(0), corner(1)), corner(2));
    return formula::squared_distance_to_box(p, low, high) <= limit() && edge(first);
  }
  SAMESIDE_INLINE bool edge(std::uint32_t number) {
    const std::uint32_t facet = number / vertices_per_facet;
    if (number % vertices_per_facet != 0 || !query.allows(facet)) return false;
    const MeshPoint closest = closest_on(query.mesh, facet, p);
    best.offer(closest.distance, facet);
    if (best.edge == facet) point = closest.point;
    return false;
  }
};

/// In: x, y, z, radius. Out: the point and its distance; and as the code, whether it is over the
/// face.
template <class Path, class T>
void nearest_on_mesh(const Block<T>& block) {
  const MeshQuery query = *static_cast<const MeshQuery*>(block.shape);
  for (std::size_t i = 0; i < block.size; ++i) {
    const V2 flat = point_at(block, 0, i);
    const V3 p{flat.x, flat.y, *block.input(2, i)};
    const double radius = *block.input(3, i);
    // The radius is compared with the distance as it is reported, which a float may round down.
    FacetProbe<Path> probe{query, p, {radius * (1 + 0x1p-22) + 0x1p-140, no_edge}};
    if (formula::all_finite(p) && radius >= 0) search<Path>(*query.mesh.edges, probe);
    const bool found = probe.best.edge != no_edge && static_cast<T>(probe.best.score) <= radius;
    store_face(query, block.first + i, found ? probe.best.edge : no_edge);
    store_answer(block, i,
                 found ? Answer<bool, 4>{is_over_face(query.mesh, probe.best.edge, flat),
                                         probe.point, probe.best.score}
                       : false);
  }
}

}  // namespace sameside::scalar
