#include "build/surface_edges.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

#include "base/region_code.hpp"
#include "math/formulas/points.hpp"

namespace sameside::build {
namespace {

/// A ring that goes round encloses the nearer pole.
std::int32_t base_on_map(std::span<const SurfaceEdge> ring) {
  std::int32_t turns = 0;
  double height = 0;
  for (const SurfaceEdge& edge : ring) {
    turns += edge.turns;
    height += (edge.tail.y + edge.head.y) * edge.way().span();
  }
  return height * turns < 0 ? -turns : 0;
}

/// The base that brings the mean winding number over the sphere nearest to 0, so that a ring
/// encloses its smaller side. Of two halves, it is the one without the south pole.
std::int32_t base_on_sphere(std::span<const SurfaceEdge> ring) {
  double mean = 0;
  V3 b = math::unit_vector(ring[0].tail);
  for (const SurfaceEdge& edge : ring) {
    const V3 a = std::exchange(b, math::unit_vector(edge.head));
    // The share of the sphere between the edge and the nearer pole.
    const double share =
        math::arctangent(cross(a, b).z, 1 + dot(a, b) + abs(a.z + b.z)) / (2 * std::numbers::pi);
    mean += a.z + b.z >= 0 ? share : edge.way().span() / 360 - share;
  }
  return static_cast<std::int32_t>(mean + (mean > 0 ? 1 : -1) * (0.5 - 0x1p-30)) * -1;
}

/// One end of an edge that runs along a meridian.
struct MeridianEnd {
  double longitude, latitude;
  /// The longitude as it was written.
  double written;
  std::uint32_t edge;
  /// -1 at a head, and 1 at a tail.
  std::int32_t gain;
};

/// A meridian is cut if it is the seam, leads to a pole, or is written in two ways.
bool is_cut(std::span<const MeridianEnd> ends) {
  return ends.size() > 2 && std::ranges::any_of(ends, [&](const MeridianEnd& end) {
           return end.longitude == -180 || abs(end.latitude) == 90 ||
                  end.written != ends[0].written;
         });
}

/// Leaves as borders only those stretches of a polygon's cuts where the edges do not cancel.
void cancel_cuts(std::span<MeridianEnd> ends, bool non_zero, GrowingArray<SurfaceEdge>& edges) {
  std::ranges::sort(ends, {}, [](const MeridianEnd& end) {
    return std::tuple(end.longitude, end.latitude, end.edge, end.gain);
  });
  while (!ends.empty()) {
    std::size_t size = 0;
    while (size < ends.size() && ends[size].longitude == ends[0].longitude) ++size;
    const std::span meridian = ends.first(size);
    ends = ends.subspan(size);
    if (!is_cut(meridian)) continue;
    std::int32_t net = 0;
    // Of the edges so far, the one that reaches farthest north gives a stretch its number.
    const SurfaceEdge* longest = &edges[meridian[0].edge];
    for (std::size_t k = 0; k + 1 < size; ++k) {
      SurfaceEdge& edge = edges[meridian[k].edge];
      edge.is_border = 0;
      if (max(edge.tail.y, edge.head.y) > max(longest->tail.y, longest->head.y)) longest = &edge;
      net += meridian[k].gain;
      const V2 from{meridian[k].longitude, meridian[k].latitude},
          to{from.x, meridian[k + 1].latitude};
      if ((net & region_code::winding_mask(non_zero)) != 0 && from.y < to.y)
        edges.push({from, to, edge.polygon, longest->number, 0, 0, 1});
    }
  }
}

}  // namespace

bool SurfaceEdges::list(const Heap& heap, const SetView& rings, bool is_sphere) noexcept {
  if (!polygons.allocate(heap, rings.polygon_count + 1)) return false;
  const EdgesView& given = rings.edges;
  GrowingArray<MeridianEnd> ends;
  const auto size = [&] { return static_cast<std::uint32_t>(edges.size()); };
  for (std::uint32_t polygon = 0; polygon < rings.polygon_count; ++polygon) {
    polygons[polygon] = {size(), 0};
    ends.clear();
    for (std::uint32_t ring = rings.first_rings[polygon]; ring < rings.first_rings[polygon + 1];
         ++ring) {
      const std::uint32_t first = size(), end = given.offsets[ring + 1] - 1,
                          count = end - given.offsets[ring];
      if (!edges.make_room(heap, count) || !ends.make_room(heap, std::size_t{2} * count))
        return false;
      for (std::uint32_t k = given.offsets[ring]; k < end; ++k) {
        const auto [tail, head, turns] =
            math::GlobeEdge::between(given.tail(k), given.head(k), is_sphere);
        if (formula::equal(tail, head) && turns == 0 && (k + 1 < end || size() > first)) continue;
        const bool is_at_pole = abs(tail.y) == 90 && tail.y == head.y;
        // On the sphere, an edge to a pole runs along the meridian of its other end.
        const bool leaves_pole = is_sphere && abs(tail.y) == 90,
                   enters_pole = is_sphere && abs(head.y) == 90;
        if (tail.y != head.y && ((tail.x == head.x && turns == 0) || leaves_pole || enters_pole)) {
          const double longitude = leaves_pole ? head.x : tail.x,
                       written = given.x[leaves_pole ? k + 1 : k];
          ends.push({longitude, tail.y, written, size(), 1});
          ends.push({longitude, head.y, written, size(), -1});
        }
        edges.push({tail, head, polygon, static_cast<std::int32_t>(k - ring), turns, 1,
                    static_cast<std::uint16_t>(is_at_pole ? 0 : 1)});
      }
      polygons[polygon].base +=
          (is_sphere ? base_on_sphere : base_on_map)(edges.span().subspan(first));
    }
    if (!edges.make_room(heap, ends.size())) return false;
    cancel_cuts(ends.span(), rings.non_zero, edges);
  }
  polygons[rings.polygon_count] = {size(), 0};
  return true;
}

}  // namespace sameside::build
