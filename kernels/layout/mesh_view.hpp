// A navigation mesh as queries read it, with z up. Its faces are cut into triangles, called facets.
// Seen from above, facet t is polygon t of `ground`, and has the vertices from 4 t on.
#pragma once

#include <cfloat>
#include <cstdint>

#include "base/inline.hpp"
#include "base/vec.hpp"
#include "layout/set_view.hpp"

namespace sameside {

/// Three corners, and the copy of the first that closes the ring.
inline constexpr std::uint32_t vertices_per_facet = 4;
inline constexpr std::uint32_t no_facet = UINT32_MAX;

/// What a facet has besides its outline on the ground. Facets are in the order of their faces.
struct Facet {
  double lowest, highest;
  double heights[3];
  std::uint32_t face;
  /// 0, so that a saved facet has no undefined bytes.
  std::uint32_t unused;
};

/// A facet's heights, rounded outward.
struct HeightRange {
  float low, high;

  static HeightRange round(const Facet& facet) {
    // The step outward exceeds the rounding to a float, here and in a query.
    const auto outward = [](double height, double direction) {
      return static_cast<float>(height + direction * (abs(height) * 0x1p-22 + 0x1p-140));
    };
    return {static_cast<float>(min(outward(facet.lowest, -1), FLT_MAX)),
            static_cast<float>(max(outward(facet.highest, 1), -FLT_MAX))};
  }
};

struct MeshView {
  const SetView* ground;
  const Facet* facets;
  /// For each run of the ground's index, that of its facet. They are stored by run so that a cell's
  /// ranges lie together. A whole step can be read from any run on.
  const HeightRange* run_heights;

  [[nodiscard]] SAMESIDE_INLINE Triangle triangle(std::uint32_t facet) const {
    const auto corner = [&](std::uint32_t k) SAMESIDE_INLINE_LAMBDA {
      const V2 flat = ground->edges.vertex(facet * vertices_per_facet + k);
      return V3{flat.x, flat.y, facets[facet].heights[k]};
    };
    return {corner(0), corner(1), corner(2)};
  }

  /// -1 for `no_facet`.
  [[nodiscard]] SAMESIDE_INLINE std::int32_t face_of(std::uint32_t facet) const {
    return facet == no_facet ? -1 : static_cast<std::int32_t>(facets[facet].face);
  }

  /// `face_filter` is null, or has a byte for each face that is 0 to leave the face out.
  [[nodiscard]] SAMESIDE_INLINE bool passes(const std::uint8_t* face_filter,
                                            std::uint32_t facet) const {
    return face_filter == nullptr || face_filter[facets[facet].face] != 0;
  }
};

}  // namespace sameside
