// Probes (see tree_search.hpp) for the edges within some distance of a point.
#pragma once

#include <cstdint>

#include "math/formulas/distances.hpp"
#include "math/segment.hpp"
#include "search/tree_search.hpp"

namespace sameside::SAMESIDE_ISA {

struct Reach {
  V2 point;
  /// Finite, and not negative.
  double distance;

  [[nodiscard]] SAMESIDE_INLINE Doubles key(const Points& low, const Points& high) const {
    return formula::squared_distance_to_box(broadcast(point), low, high);
  }
  [[nodiscard]] SAMESIDE_INLINE double limit() const { return formula::squared_limit(distance); }
  [[nodiscard]] SAMESIDE_INLINE Mask<double> may_hold(const Points& low, const Points& high) const {
    return key(low, high) <= limit();
  }
  [[nodiscard]] SAMESIDE_INLINE Mask<double> may_reach(const Points& tail,
                                                       const Points& head) const {
    return may_hold(formula::lower(tail, head), formula::upper(tail, head));
  }
  /// -1, 0 or 1 as the edge is nearer than the distance, just that far, or farther.
  [[nodiscard]] SAMESIDE_INLINE int compare(const EdgesView& edges, std::uint32_t edge) const {
    return math::compare_distance_to_segment(point, edges.tail(edge), edges.head(edge), distance);
  }
};

struct EdgeRange {
  std::uint32_t first, end;

  [[nodiscard]] SAMESIDE_INLINE bool has(std::uint32_t edge) const {
    return edge >= first && edge < end;
  }
};

/// Ends at the first edge within reach.
struct WithinProbe : Reach {
  const EdgesView* edges;
  /// Whether an edge at just that distance counts.
  bool includes_reach;
  EdgeRange wanted{0, no_edge};

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    return examine_leaf(*edges, first, present, *this, SAMESIDE_OF_TWO(may_reach(p, q)));
  }
  SAMESIDE_INLINE bool item(std::uint32_t number) {
    return wanted.has(number) && compare(*edges, number) < (includes_reach ? 1 : 0);
  }
};

}  // namespace sameside::SAMESIDE_ISA
