#include "search/crossings.hpp"

#include <cstddef>
#include <cstdint>

#include "math/track.hpp"
#include "search/corridor.hpp"
#include "search/packet_search.hpp"
#include "search/passages.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// A probe (see tree_search.hpp) that calls `take(edge, crossing)` on each edge that the corridor's
/// line crosses, and perhaps on some that it crosses outside the corridor.
template <class Take>
struct CrossingProbe : Corridor {
  const EdgesView& edges;
  const math::Track& track;
  Take take;

  [[nodiscard]] SAMESIDE_INLINE static double limit() { return infinity; }
  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    return examine_leaf(edges, first, present, *this, SAMESIDE_OF_TWO(may_meet(p, q)));
  }
  SAMESIDE_INLINE bool item(std::uint32_t number) {
    const math::TrackCrossing crossing =
        math::crossing_of(track, edges.tail(number), edges.head(number));
    if (crossing.winding != 0) take(static_cast<Corridor&>(*this), number, crossing);
    return false;
  }
};

/// Ends at the first edge that may be crossed. Most steps of a track come near none.
struct NearEdgeProbe : Corridor {
  const EdgesView* edges;
  bool is_near;

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    return examine_leaf(*edges, first, present, *this, SAMESIDE_OF_TWO(may_meet(p, q)));
  }
  SAMESIDE_INLINE bool item(std::uint32_t /*number*/) { return is_near = true; }
};

/// The edges of a planar shape, as `list_passages` needs them.
class PlanarTrack {
 public:
  PlanarTrack(const SetView& set, const math::Track& track) : set_(set), track_(track) {}

  template <class Window>
  void offer_changes(Window& window) const {
    const auto offer = [&](Corridor& corridor, std::uint32_t edge, math::TrackCrossing crossing) {
      if (crossing.place != 0) return;
      const double t = math::time_to_cross(track_, set_.edges.tail(edge), set_.edges.head(edge));
      offer_both(window, {t, edge, set_.polygon_of(edge), crossing.winding, false});
      if (const Change* last = window.ceiling()) corridor.cut_after(last->t);
    };
    CrossingProbe<decltype(offer)> probe{Corridor::between(track_.start, track_.end), set_.edges,
                                         track_, offer};
    if (const Change* last = window.floor()) probe.cut_before(last->t);
    search_edges(set_.edges, probe);
  }

  [[nodiscard]] int compare_edges(std::uint32_t a, std::uint32_t b) const {
    const EdgesView& edges = set_.edges;
    return math::compare_crossings(track_, edges.tail(a), edges.head(a), edges.tail(b),
                                   edges.head(b));
  }

  [[nodiscard]] int compare_times(const Change& a, const Change& b) const {
    if (abs(a.t - b.t) > (a.t + b.t) * 0x1p-39 + 0x1p-1000) return a.t < b.t ? -1 : 1;
    return a.edge == b.edge ? 0 : compare_edges(a.edge, b.edge);
  }

  /// Counts along the track's own line, from infinitely far back.
  [[nodiscard]] std::int32_t winding_before(const Change& change) const {
    const std::uint32_t first = set_.first_edge(change.polygon),
                        end = set_.first_edge(change.polygon + 1);
    std::int32_t winding = 0;
    const auto add = [&](Corridor& /*corridor*/, std::uint32_t edge, math::TrackCrossing crossing) {
      if (edge >= first && edge < end &&
          (crossing.place < 0 || (crossing.place == 0 && compare_edges(edge, change.edge) < 0)))
        winding += crossing.winding;
    };
    CrossingProbe<decltype(add)> probe{Corridor::of_ray(track_.end, track_.start - track_.end),
                                       set_.edges, track_, add};
    // The line goes on through other polygons, so a small one is quicker without the tree.
    constexpr std::uint32_t few_edges = 256;
    if (end - first > few_edges) {
      visit_edges(set_.edges, probe);
    } else {
      set_.edges.for_each_edge(set_.first_rings[change.polygon],
                               set_.first_rings[change.polygon + 1],
                               [&](std::uint32_t edge) { probe.item(edge); });
    }
    return winding;
  }

 private:
  const SetView& set_;
  const math::Track track_;
};

}  // namespace

template <class T>
void list_crossings(const ListCrossings<T>& call) {
  const EdgesView& edges = call.set.edges;
  CrossingList<T>& list = call.list;
  search_each<NearEdgeProbe>(
      edges, call.starts.size,
      [&](std::size_t i, NearEdgeProbe& probe) SAMESIDE_INLINE_LAMBDA {
        const V2 start = call.starts[i], end = call.ends[i];
        probe = {Corridor::between(start, end), &edges, false};
        return formula::all_finite(start) && formula::all_finite(end) &&
               !formula::equal(start, end);
      },
      [&](std::size_t i, const NearEdgeProbe& probe) {
        if (!probe.is_near) return;
        list_passages(PlanarTrack(call.set, {call.starts[i], call.ends[i]}), call.set.non_zero,
                      [&](std::uint32_t polygon, double t, bool enters) {
                        list.add(call.first + i, polygon, t, enters);
                      });
      });
}
SAMESIDE_COMPILE_KERNEL(list_crossings, ListCrossings)

}  // namespace sameside::SAMESIDE_ISA
