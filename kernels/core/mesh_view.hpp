// A navigation mesh as queries read it, with z up. Triangle t is polygon t of `ground`, and has the
// vertices from 4 t on.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/edge_tree.hpp"
#include "core/inline.hpp"
#include "core/set_index.hpp"
#include "core/vec.hpp"

namespace sameside {

inline constexpr std::uint32_t vertices_per_facet = 4;

/// What a triangle has besides its outline on the ground. Faces come in order.
struct Facet {
  double lowest, highest;
  double heights[3];
  std::uint32_t face;
};

struct MeshView {
  const SetView* ground;
  const EdgesView* edges;
  const Facet* facets;
  /// For each run, its facet's range of heights rounded outward, so that a cell's lie together.
  /// A whole step can be read from any run on.
  const float* run_lows;
  const float* run_highs;

  [[nodiscard]] SAMESIDE_INLINE Vec3<double> corner(std::uint32_t facet, std::uint32_t k) const {
    const Vec2<double> flat = edges->vertex(facet * vertices_per_facet + k);
    return {flat.x, flat.y, facets[facet].heights[k]};
  }
};

/// The shape of `locate_on_mesh` and `nearest_on_mesh`.
struct MeshQuery {
  MeshView mesh;
  /// Null, or one byte a face.
  const std::uint8_t* face_filter;
  double max_below, max_above;
  /// Null, or the whole call's output.
  std::int32_t* faces;

  [[nodiscard]] SAMESIDE_INLINE bool allows(std::uint32_t facet) const {
    return face_filter == nullptr || face_filter[mesh.facets[facet].face] != 0;
  }
};

}  // namespace sameside
