// A polygon or a set on `lonlat` or `sphere`, as queries read it.
//
// Its *chart* is a planar shape in degrees, with the usual index. The chart's first polygons are
// *bands*, which cover every place where it could differ from the truth. A point in no band of a
// polygon takes the chart's answer. Any other is tested against that polygon's own edges.
#pragma once

#include <cstddef>
#include <cstdint>

#include "layout/set_view.hpp"
#include "layout/space_tree.hpp"
#include "math/globe.hpp"

namespace sameside {

struct SurfaceEdge {
  V2 tail, head;
  std::uint32_t polygon;
  /// The number of its tail among the vertices as they were given.
  std::int32_t number;
  std::int32_t turns;
  /// 1 or 0. An edge of a ring counts toward winding numbers, but a cut is no border. Where only
  /// part of a cut is matched, the rest is a border that does not count.
  std::uint16_t counts, is_border;

  [[nodiscard]] SAMESIDE_INLINE math::GlobeEdge way() const { return {tail, head, turns}; }
};

struct SurfacePolygon {
  std::uint32_t first_edge;
  /// A point's winding number is this, plus the crossings of the edges south of it.
  std::int32_t base;
};

/// A piece of a border, as `math::GlobeCurve` numbers them.
struct BorderPiece {
  std::uint32_t edge, piece;
};

struct SurfaceView {
  /// The boxes of `edge_nodes` are in degrees times this. They start west of 180, and may run past
  /// it.
  static constexpr double box_scale = 0x1p-10;

  bool is_sphere, non_zero;
  std::uint32_t polygon_count;
  /// One more than there are polygons, whose first edge is the number of edges.
  const SurfacePolygon* polygons;
  const SurfaceEdge* edges;
  /// Null if there is no tree. `edge_order` has the edge at each slot.
  const SpaceNode* edge_nodes;
  const std::uint32_t* edge_order;
  /// Over the hulls of the pieces, in metres. With no tree there are no pieces either.
  FaceTree borders;
  const BorderPiece* pieces;

  /// Null if there is no index. Its polygon `band_count + i` stands for polygon i. A polygon that
  /// needs no band has a chart with tiles.
  const SetView* chart;
  std::uint32_t band_count;
  const std::uint32_t* band_polygons;
  /// For a polygon that has bands: the chart's top grid as tiles that have no cells. Else null.
  const std::uint8_t* tiles;

  [[nodiscard]] SAMESIDE_INLINE std::uint32_t edge_count() const {
    return polygons[polygon_count].first_edge;
  }
};

}  // namespace sameside
