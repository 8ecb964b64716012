// Each polygon's winding number changes where a segment crosses its edges. All the changes at one
// point are taken together, and are an entry or an exit if they change whether it is filled.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/region_code.hpp"
#include "base/sorted_window.hpp"
#include "layout/edge_tree.hpp"

namespace sameside::SAMESIDE_ISA {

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

template <class Window>
SAMESIDE_INLINE void offer_both(Window& window, Change change) {
  window.offer(change);
  change.enters = true;
  window.offer(change);
}

/// Calls `report(polygon, t, enters)` for each entry and exit, in order. The track has:
///   offer_changes(window)   Calls `offer_both` for each edge that it crosses.
///   compare_times(a, b)     -1, 0 or 1 as one change comes before the other, with it, or after.
///   winding_before(change)  The winding number in its polygon just before a change.
template <class Track, class Report>
void list_passages(const Track& track, bool non_zero, Report report) {
  const auto order = [&](const Change& a, const Change& b) {
    if (const int by_time = track.compare_times(a, b); by_time != 0) return by_time;
    if (a.enters != b.enters) return a.enters ? 1 : -1;
    return a.polygon == b.polygon ? 0 : a.polygon < b.polygon ? -1 : 1;
  };
  SortedWindow<Change, 256, decltype(order)> window(order);
  // Changes are visited in order, so the winding numbers of recent polygons can be kept up to date.
  struct Known {
    std::uint32_t polygon = UINT32_MAX;
    std::int32_t winding = 0;
  } recent[32];
  Change reported{0, no_edge, 0, 0, false};
  double time = 0;
  const auto visit = [&](const Change& change) {
    Known& known = recent[change.polygon % 32];
    if (known.polygon != change.polygon) known = {change.polygon, track.winding_before(change)};
    const std::int32_t mask = region_code::winding_mask(non_zero);
    const bool was_filled = (known.winding & mask) != 0,
               is_filled = ((known.winding + change.gain) & mask) != 0;
    if (change.enters) known.winding += change.gain;
    if (was_filled == is_filled || is_filled != change.enters) return;
    // Rounding must not make t go back, or differ at one point.
    if (reported.edge == no_edge || track.compare_times(reported, change) < 0)
      time = max(change.t, time);
    reported = change;
    report(change.polygon, time, change.enters);
  };
  do {
    track.offer_changes(window);
  } while (window.flush(visit));
}

}  // namespace sameside::SAMESIDE_ISA
