// Each polygon's winding number changes where the segment crosses its edges. All the changes at one
// exact t are taken together, and are an entry or an exit if they change whether it is filled.
#include "search/crossings.hpp"

#include <cstddef>
#include <cstdint>

#include "base/region_code.hpp"
#include "base/sorted_window.hpp"
#include "math/track.hpp"
#include "search/corridor.hpp"
#include "search/packet_search.hpp"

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

/// What one polygon's winding number gains at one t. Each is listed twice, as a possible exit and
/// as a possible entry, so that all the exits at a t come first.
struct Change {
  double t;
  /// The lowest of the edges crossed there.
  std::uint32_t edge;
  std::uint32_t polygon;
  std::int32_t gain;
  bool enters;

  void merge(const Change& other) {
    gain += other.gain;
    if (other.edge > edge) return;
    edge = other.edge;
    t = other.t;
  }
};

class TrackScan {
 public:
  TrackScan(const SetView& set, const math::Track& track) : set_(set), track_(track) {}

  /// Calls `report(polygon, t, enters)` for each entry and exit, in order.
  template <class Report>
  void run(Report report) {
    const auto order = [this](const Change& a, const Change& b) {
      if (const int by_time = compare_times(a, b); by_time != 0) return by_time;
      if (a.enters != b.enters) return a.enters ? 1 : -1;
      return a.polygon == b.polygon ? 0 : a.polygon < b.polygon ? -1 : 1;
    };
    SortedWindow<Change, 256, decltype(order)> window(order);
    const auto offer = [&](Corridor& corridor, std::uint32_t edge, math::TrackCrossing crossing) {
      if (crossing.place != 0) return;
      const double t = math::time_to_cross(track_, set_.edges.tail(edge), set_.edges.head(edge));
      const std::uint32_t polygon = set_.polygon_of(edge);
      window.offer({t, edge, polygon, crossing.winding, false});
      window.offer({t, edge, polygon, crossing.winding, true});
      if (const Change* last = window.ceiling()) corridor.cut_after(last->t);
    };
    Change reported{0, no_edge, 0, 0, false};
    const auto visit = [&](const Change& change) {
      const std::int32_t mask = region_code::winding_mask(set_.non_zero);
      std::int32_t& winding = winding_before(change);
      const bool was_filled = (winding & mask) != 0,
                 is_filled = ((winding + change.gain) & mask) != 0;
      if (change.enters) winding += change.gain;
      if (was_filled == is_filled || is_filled != change.enters) return;
      // Rounding must not make t go back, or differ at one point.
      const bool is_later = reported.edge == no_edge || compare_times(reported, change) < 0;
      time_ = is_later ? max(change.t, time_) : time_;
      reported = change;
      report(change.polygon, time_, change.enters);
    };
    do {
      CrossingProbe<decltype(offer)> probe{Corridor::between(track_.start, track_.end), set_.edges,
                                           track_, offer};
      if (const Change* last = window.floor()) probe.cut_before(last->t);
      search_edges(set_.edges, probe);
    } while (window.flush(visit));
  }

 private:
  [[nodiscard]] int compare_edges(std::uint32_t a, std::uint32_t b) const {
    const EdgesView& edges = set_.edges;
    return math::compare_crossings(track_, edges.tail(a), edges.head(a), edges.tail(b),
                                   edges.head(b));
  }

  [[nodiscard]] int compare_times(const Change& a, const Change& b) const {
    if (abs(a.t - b.t) > (a.t + b.t) * 0x1p-39 + 0x1p-1000) return a.t < b.t ? -1 : 1;
    return a.edge == b.edge ? 0 : compare_edges(a.edge, b.edge);
  }

  /// The polygon's winding number just before the change. Changes are visited in order, so the
  /// caller can keep it up to date.
  std::int32_t& winding_before(const Change& change) {
    Known& known = known_[change.polygon % known_count];
    if (known.polygon != change.polygon) known = {change.polygon, count_crossings_before(change)};
    return known.winding;
  }

  /// Counts along the track's own line, from infinitely far back.
  [[nodiscard]] std::int32_t count_crossings_before(const Change& change) const {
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

  struct Known {
    std::uint32_t polygon = UINT32_MAX;
    std::int32_t winding = 0;
  };
  static constexpr std::size_t known_count = 32;

  const SetView& set_;
  const math::Track track_;
  Known known_[known_count];
  /// The t of the last report.
  double time_ = 0;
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
        TrackScan(call.set, {call.starts[i], call.ends[i]})
            .run([&](std::uint32_t polygon, double t, bool enters) {
              if (const std::size_t at = list.next++; at < list.capacity) {
                list.segments.store(at, static_cast<std::uint32_t>(call.first + i));
                list.polygons.store(at, static_cast<std::int32_t>(polygon));
                list.t.store(at, rounded_result<T>(t));
                list.enters.store(at, enters ? 1 : 0);
              }
            });
      });
}
SAMESIDE_COMPILE_KERNEL(list_crossings, ListCrossings)

}  // namespace sameside::SAMESIDE_ISA
