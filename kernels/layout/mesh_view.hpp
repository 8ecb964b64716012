// A navigation mesh as queries read it, with z up. Its faces are cut into triangles, called facets.
// Seen from above, facet t is polygon t of `ground`, and has the vertices from 4 t on.
#pragma once

#include <cfloat>
#include <cstdint>

#include "base/inline.hpp"
#include "base/vec.hpp"
#include "layout/set_view.hpp"
#include "layout/space_tree.hpp"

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

/// How a facet joins others. Its corners are counted counter-clockwise from its first, and its edge
/// k runs from corner k to the next.
struct FacetLinks {
  /// For each edge, the lowest that runs the other way between the same two ends, or `no_edge`.
  /// Edge k of facet f has the number `4 * f + k`. Other joins, such as T-junctions, are searched
  /// for.
  std::uint32_t across[3];
  /// 1 if its vertices are stored clockwise, and else 0.
  std::uint32_t is_clockwise;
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
  const HeightRange* run_heights = nullptr;
  const FacetLinks* links = nullptr;
  /// For each of the first faces, its first facet or else one of a later face, or the last facet.
  const std::uint32_t* first_facets = nullptr;
  std::size_t first_facet_count = 0;
  FaceTree tree{};
  /// The facet at each slot of the tree. With no tree this is null, and each facet is its own slot.
  const std::uint32_t* slot_facets = nullptr;

  [[nodiscard]] SAMESIDE_INLINE std::uint32_t facet_count() const {
    return static_cast<std::uint32_t>(ground->polygon_count);
  }

  [[nodiscard]] SAMESIDE_INLINE V3 vertex(std::uint32_t facet, std::uint32_t k) const {
    const V2 flat = ground->edges.vertex(facet * vertices_per_facet + k);
    return {flat.x, flat.y, facets[facet].heights[k]};
  }
  [[nodiscard]] SAMESIDE_INLINE Triangle triangle(std::uint32_t facet) const {
    return {vertex(facet, 0), vertex(facet, 1), vertex(facet, 2)};
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t number_at(std::uint32_t slot) const {
    return slot_facets == nullptr ? slot : slot_facets[slot];
  }
  [[nodiscard]] SAMESIDE_INLINE Triangle triangle_at(std::uint32_t slot) const {
    return triangle(number_at(slot));
  }
  /// Corner k, as `FacetLinks` counts them, for k up to 3.
  [[nodiscard]] SAMESIDE_INLINE V3 corner(std::uint32_t facet, std::uint32_t k) const {
    return vertex(facet, (links[facet].is_clockwise != 0 ? 3 - k : k) % 3);
  }

  /// The first facet of a face that is not negative, if it has any. The mesh has a facet.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t first_facet_of(std::uint32_t face) const {
    if (face < first_facet_count) return first_facets[face];
    std::uint32_t first = 0;
    for (std::uint32_t count = facet_count(); count > 1; count -= count / 2)
      first += facets[first + count / 2 - 1].face < face ? count / 2 : 0;
    return first;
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
