#include "search/set_margins.hpp"

#include <cstddef>
#include <cstdint>

#include "base/sorted_window.hpp"
#include "search/reach_probe.hpp"
#include "search/set_scan.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

struct Match {
  std::uint32_t polygon;

  void merge(const Match& /*same*/) {}
};

struct ByPolygon {
  int operator()(Match a, Match b) const { return static_cast<int>(a.polygon - b.polygon); }
};

constexpr std::size_t window_size = 1024;
using Matches = SortedWindow<Match, window_size, ByPolygon>;

/// Offers the window each polygon that has an edge within reach.
struct MarginProbe : Reach {
  const SetView& set;
  Matches& matches;
  /// The edges of the polygons that the window can still take.
  EdgeRange wanted;
  /// Those of the polygon that it took last.
  EdgeRange taken{0, 0};

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    if (first >= wanted.end || first + edges_per_leaf <= wanted.first) return false;
    return examine_leaf(set.edges, first, present, *this, SAMESIDE_OF_TWO(may_reach(p, q)));
  }
  SAMESIDE_INLINE bool edge(std::uint32_t number) {
    if (!wanted.has(number) || taken.has(number) || compare(set.edges, number) > 0) return false;
    const std::uint32_t polygon = set.polygon_of(number);
    taken = {set.first_edge(polygon), set.first_edge(polygon + 1)};
    matches.offer({polygon});
    if (const Match* last = matches.ceiling()) wanted.end = set.first_edge(last->polygon);
    return false;
  }
};

/// Whether a point inside a polygon is at least that far from its edges.
bool has_room(const SetView& set, std::uint32_t polygon, V2 p, double room) {
  WithinProbe probe{
      {p, room}, &set.edges, false, {set.first_edge(polygon), set.first_edge(polygon + 1)}};
  return !visit_edges(set.edges, probe);
}

/// With `wants_one`, each point's lowest polygon is enough.
template <class Call, class Take>
void for_each_match(const Call& call, bool wants_one, Take take) {
  const SetView& set = call.set;
  alignas(64) Entry entries[max_block_size];
  const SetScan scan(call.points, set, entries);
  for (std::size_t i = 0; i < call.points.size; ++i) {
    const V2 p = call.points[i];
    if (!formula::all_finite(p) || call.margin == -infinity) continue;
    if (call.margin == infinity) {
      for (std::uint32_t polygon = 0; polygon < set.polygon_count; ++polygon) {
        if (set.first_rings[polygon] == set.first_rings[polygon + 1]) continue;
        take(i, polygon);
        if (wants_one) break;
      }
    } else if (call.margin < 0) {
      scan.for_each_polygon(i, entries[i], [&](std::uint32_t polygon, std::uint8_t /*code*/) {
        if (!has_room(set, polygon, p, -call.margin)) return false;
        take(i, polygon);
        return wants_one;
      });
    } else {
      Matches matches({}, wants_one ? 1 : window_size);
      do {
        scan.for_each_polygon(i, entries[i], [&](std::uint32_t polygon, std::uint8_t /*code*/) {
          matches.offer({polygon});
          return matches.ceiling() != nullptr;
        });
        const Match *floor = matches.floor(), *ceiling = matches.ceiling();
        MarginProbe probe{{p, call.margin},
                          set,
                          matches,
                          {floor == nullptr ? 0 : set.first_edge(floor->polygon + 1),
                           ceiling == nullptr ? no_edge : set.first_edge(ceiling->polygon)}};
        visit_edges(set.edges, probe);
      } while (matches.flush([&](Match match) { take(i, match.polygon); }) && !wants_one);
    }
  }
}

}  // namespace

template <class T>
void match_within(const MatchWithin<T>& call) {
  for_each_match(call, false, call.take);
}
SAMESIDE_COMPILE_KERNEL(match_within, MatchWithin)

template <class T>
void find_within(const FindWithin<T>& call) {
  for (std::size_t i = 0; i < call.points.size; ++i) call.lowest.store(i, -1);
  for_each_match(call, true, [&](std::size_t i, std::uint32_t polygon) {
    call.lowest.store(i, static_cast<std::int32_t>(polygon));
  });
}
SAMESIDE_COMPILE_KERNEL(find_within, FindWithin)

}  // namespace sameside::SAMESIDE_ISA
