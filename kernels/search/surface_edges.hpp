// Visits the edges of a shape on a surface that are near a meridian or a track.
#pragma once

#include <cstdint>

#include "base/function_ref.hpp"
#include "layout/surface_view.hpp"
#include "search/tree_search.hpp"

namespace sameside::SAMESIDE_ISA {

SAMESIDE_INLINE bool is_on_globe(V2 p) { return is_finite(p.x) && abs(p.y) <= 90; }
SAMESIDE_INLINE V2 wrapped(V2 p) { return {math::wrapped_longitude(p.x), p.y}; }

/// A probe (see tree_search.hpp) that calls `visit(edge)` for the edges from `first` up to `end`
/// whose boxes may meet its own, at any number of turns.
template <class Visit>
struct EdgesInBox {
  const SurfaceView& shape;
  std::uint32_t first, end;
  Box box;
  Visit visit;

  void run() {
    // This covers the rounding of both boxes to floats.
    box = {box.low - V2{0x1p-12, 0x1p-12}, box.high + V2{0x1p-12, 0x1p-12}};
    constexpr std::uint32_t few_edges = 64;
    if (shape.edge_nodes != nullptr && end - first > few_edges) {
      visit_below(shape.edge_nodes, shape.edge_nodes[0], *this);
    } else {
      for (std::uint32_t edge = first; edge < end; ++edge) item(edge);
    }
  }

  template <class Point>
  [[nodiscard]] SAMESIDE_INLINE auto may_meet(const Point& low, const Point& high,
                                              double scale) const {
    const auto at = [scale](double degrees)
                        SAMESIDE_INLINE_LAMBDA { return static_cast<float>(degrees * scale); };
    const auto at_turn = [&](double shift) SAMESIDE_INLINE_LAMBDA {
      return both(low.x <= at(box.high.x + shift), high.x >= at(box.low.x + shift));
    };
    return both(either(either(at_turn(-360), at_turn(0)), at_turn(360)),
                both(low.y <= at(box.high.y), high.y >= at(box.low.y)));
  }
  [[nodiscard]] SAMESIDE_INLINE NodeMask may_hold(const Vec3<NodeFloats>& low,
                                                  const Vec3<NodeFloats>& high) const {
    return may_meet(low, high, SurfaceView::box_scale);
  }
  SAMESIDE_INLINE bool leaf(std::uint32_t slot, unsigned present) {
    for (; present != 0; present &= present - 1) {
      const std::uint32_t edge = shape.edge_order[slot + __builtin_ctz(present)];
      if (edge - first < end - first) item(edge);
    }
    return false;
  }
  SAMESIDE_INLINE void item(std::uint32_t edge) {
    const Box own = math::box_of(shape.edges[edge].way(), shape.is_sphere);
    if (may_meet(own.low, own.high, 1)) visit(edge);
  }
};

template <class Visit>
SAMESIDE_INLINE void visit_edges(const SurfaceView& shape, std::uint32_t first, std::uint32_t end,
                                 const Box& box, Visit visit) {
  EdgesInBox<Visit>{shape, first, end, box, visit}.run();
}

/// A point's exact winding number in one polygon, and whether it is on a border.
inline math::Crossing winding_in(const SurfaceView& shape, std::uint32_t polygon,
                                 const math::GlobePoint& p) {
  math::Crossing total{};
  total.winding = shape.polygons[polygon].base;
  const V2 at = p.degrees;
  const double spread = abs(at.y) == 90 ? 180 : 0;
  visit_edges(shape, shape.polygons[polygon].first_edge, shape.polygons[polygon + 1].first_edge,
              {{at.x - spread, -90}, {at.x + spread, at.y}}, [&](std::uint32_t number) {
                const SurfaceEdge& edge = shape.edges[number];
                const math::Crossing crossing = math::crossing(edge.way(), p);
                total.winding += edge.counts != 0 ? crossing.winding : 0;
                total.touches |= edge.is_border != 0 && crossing.touches;
              });
  return total;
}

/// Calls `visit(polygon, code)` in order for each polygon that has a wrapped point inside or on a
/// border. It takes one point at a time, so it is for those that the chart does not answer.
void for_each_holder(const SurfaceView& shape, V2 p,
                     FunctionRef<std::uint32_t, std::uint8_t> visit);

}  // namespace sameside::SAMESIDE_ISA
