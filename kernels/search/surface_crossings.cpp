// Where segments enter and leave the polygons of a shape on a surface.
#include <cstddef>
#include <cstdint>

#include "math/globe_track.hpp"
#include "search/passages.hpp"
#include "search/surface.hpp"
#include "search/surface_edges.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// The edges of a shape on a surface, as `list_passages` needs them.
struct SurfaceTrack {
  const SurfaceView& shape;
  math::GlobeTrack track;

  /// Calls `visit(change)` for each crossing of the edges from `first` up to `end`.
  template <class Visit>
  void for_each_change(std::uint32_t first, std::uint32_t end, Visit visit) const {
    Box box = math::box_of(track.way, shape.is_sphere);
    // At a pole, the track meets edges of any longitude.
    if (box.low.y == -90 || box.high.y == 90) box = {{-180, box.low.y}, {180, box.high.y}};
    visit_edges(shape, first, end, box, [&](std::uint32_t number) {
      const SurfaceEdge& edge = shape.edges[number];
      for (std::int32_t shift = -2; shift <= 2 && edge.counts != 0; ++shift) {
        const auto [gain, share] = math::passage_of(track, edge.way(), shift);
        if (gain != 0) visit(Change{share, number, edge.polygon, gain, false});
      }
    });
  }

  template <class Window>
  void offer_changes(Window& window) const {
    for_each_change(0, shape.edge_count(),
                    [&](const Change& change) { offer_both(window, change); });
  }
  static int compare_times(const Change& a, const Change& b) {
    return a.t == b.t ? 0 : a.t < b.t ? -1 : 1;
  }
  [[nodiscard]] std::int32_t winding_before(const Change& change) const {
    std::int32_t winding = winding_in(shape, change.polygon, track.start).winding;
    for_each_change(shape.polygons[change.polygon].first_edge,
                    shape.polygons[change.polygon + 1].first_edge,
                    [&](const Change& other) { winding += other.t < change.t ? other.gain : 0; });
    return winding;
  }
};

}  // namespace

template <class T>
void crossings_on_surface(const CrossingsOnSurface<T>& call) {
  for (std::size_t i = 0; i < call.starts.size; ++i) {
    if (!is_on_globe(call.starts[i]) || !is_on_globe(call.ends[i])) continue;
    const SurfaceTrack way{call.shape, {call.starts[i], call.ends[i], call.shape.is_sphere}};
    double time = 0;
    list_passages(way, call.shape.non_zero, [&](std::uint32_t polygon, double share, bool enters) {
      time = max(math::time_at(way.track, share), time);
      call.list.add(call.first + i, polygon, time, enters);
    });
  }
}
SAMESIDE_COMPILE_KERNEL(crossings_on_surface, CrossingsOnSurface)

}  // namespace sameside::SAMESIDE_ISA
