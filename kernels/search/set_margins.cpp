#include "search/set_margins.hpp"

#include <cstddef>
#include <cstdint>

#include "search/reach_probe.hpp"
#include "search/set_scan.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// A probe (see tree_search.hpp) that lists an edge of each polygon that has one within reach. When
/// the list is full it keeps the lower half, and the search must run again for the rest.
class MarginProbe : public Reach {
 public:
  MarginProbe(const Reach& reach, const EdgesView& edges, std::uint32_t first, bool wants_one)
      : Reach(reach), edges_(edges), wanted_{first, no_edge}, wants_one_(wants_one) {}

  SAMESIDE_INLINE void offer(std::uint32_t number) {
    if (!wanted_.has(number)) return;
    if (wants_one_) {
      listed_[0] = wanted_.end = number;
      size_ = 1;
      return;
    }
    listed_[size_++] = number;
    if (size_ < capacity) return;
    sort();
    size_ = capacity / 2;
    wanted_.end = listed_[size_ - 1];
  }

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    if (first >= wanted_.end || first + edges_per_leaf <= wanted_.first) return false;
    unsigned may_count = 0, counts = 0;
    const double well_within =
        distance < 0x1p500 ? distance * distance * (1 - 0x1p-40) - 0x1p-1000 : 0;
    for (std::uint32_t k = 0; k < tree_width; k += Doubles::size) {
      const double *x = edges_.x + first + k, *y = edges_.y + first + k;
      const Points tail = load_points(x, y);
      may_count |= bits(may_reach(tail, load_points(x + 1, y + 1))) << k;
      counts |= bits(squared(tail - broadcast(point)) < well_within) << k;
    }
    for (may_count &= present; may_count != 0;) {
      const int k = __builtin_ctz(may_count);
      may_count &= may_count - 1;
      if ((counts >> k & 1) == 0 && compare(edges_, first + k) > 0) continue;
      offer(first + k);
      // The edges that follow with no gap are of the same ring.
      may_count &= present + (1U << k);
    }
    return false;
  }
  SAMESIDE_INLINE bool item(std::uint32_t number) {
    if (wanted_.has(number) && compare(edges_, number) <= 0) offer(number);
    return false;
  }

  /// Calls `take` on the listed polygons in order. Returns the first edge that is still to be
  /// searched, or `no_edge`.
  template <class Take>
  std::uint32_t flush(const SetView& set, Take take) {
    sort();
    std::uint32_t next = 0;
    for (std::size_t k = 0; k < size_; ++k) {
      if (listed_[k] < next) continue;
      const std::uint32_t polygon = set.polygon_of(listed_[k]);
      take(polygon);
      next = set.first_edge(polygon + 1);
    }
    return wants_one_ || wanted_.end == no_edge ? no_edge : next;
  }

 private:
  static constexpr std::size_t capacity = 2048;

  /// By insertion if there are few, and else by radix, a byte at a time.
  [[gnu::noinline]] void sort() {
    if (size_ <= 24) {
      for (std::size_t k = 1; k < size_; ++k) {
        const std::uint32_t moved = listed_[k];
        std::size_t to = k;
        for (; to > 0 && listed_[to - 1] > moved; --to) listed_[to] = listed_[to - 1];
        listed_[to] = moved;
      }
      return;
    }
    std::uint32_t copy[capacity];
    for (std::uint64_t shift = 0; std::uint64_t{edges_.offsets[edges_.ring_count]} >> shift != 0;
         shift += 8) {
      std::uint16_t starts[257] = {};
      for (std::size_t k = 0; k < size_; ++k)
        ++starts[((copy[k] = listed_[k]) >> shift & 0xff) + 1];
      for (std::size_t digit = 1; digit < 256; ++digit) starts[digit] += starts[digit - 1];
      for (std::size_t k = 0; k < size_; ++k) listed_[starts[copy[k] >> shift & 0xff]++] = copy[k];
    }
  }

  const EdgesView& edges_;
  EdgeRange wanted_;
  const bool wants_one_;
  std::size_t size_ = 0;
  std::uint32_t listed_[capacity];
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
      for (std::uint32_t first = 0; first != no_edge;) {
        MarginProbe probe({p, call.margin}, set.edges, first, wants_one);
        scan.for_each_polygon(i, entries[i], [&](std::uint32_t polygon, std::uint8_t /*code*/) {
          probe.offer(set.first_edge(polygon));
          return wants_one;
        });
        visit_edges(set.edges, probe);
        first = probe.flush(set, [&](std::uint32_t polygon) { take(i, polygon); });
      }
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
