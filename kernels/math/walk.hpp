// Walking over the joined triangles of a navigation mesh, called facets, as seen from above. Exact
// signs decide each step.
//
// A `Mesh` has these functions. Corners go counter-clockwise, and edge k starts at corner k.
//   facet_count()
//   corner(facet, k)        For k from 0 to 3, where 3 is corner 0 again.
//   across(edge, accepts)   The edge of another facet that joins this one, if there is any. One
//   with
//                           the same ends comes first. Else it is the lowest for which
//                           `accepts(rim)` holds.
#pragma once

#include <cstdint>

#include "base/inline.hpp"
#include "math/exact/estimate.hpp"
#include "math/exact/polynomials.hpp"
#include "math/joins.hpp"
#include "math/slide.hpp"
#include "math/track.hpp"

namespace sameside::math {

struct FacetEdge {
  std::uint32_t facet = UINT32_MAX;
  std::uint32_t k = 0;

  [[nodiscard]] SAMESIDE_INLINE bool exists() const { return facet != UINT32_MAX; }
};

/// 1, 0 or -1 as p is left of the line from a to b, on it, or right of it.
int exact_side(V2 a, V2 b, V2 p);
SAMESIDE_INLINE int side_of(V2 a, V2 b, V2 p) {
  const auto quick = exact::estimate(polynomial::side, a, b, p);
  if (!quick.is_certain()) [[unlikely]]
    return exact_side(a, b, p);
  return quick.value > 0 ? 1 : -1;
}

/// Whether a track goes on past a point of its line.
bool goes_past(const Track& track, V2 p);
/// For a track that leaves the ground across this edge.
Obstacle obstacle_at_edge(const Track& track, const Rim& border);
/// For one that leaves it at p, where the border arrives along one edge and goes on along another.
Obstacle obstacle_at_vertex(const Track& track, V2 p, const Rim& arriving, const Rim& leaving);

template <class Mesh>
class Walker {
 public:
  SAMESIDE_INLINE explicit Walker(const Mesh& mesh) : mesh_(mesh) {}

  /// Puts the walker at p, if p is over that facet, and returns whether it is.
  SAMESIDE_INLINE bool stand_on(std::uint32_t facet, V2 p) {
    const Sides sides = sides_of(facet, p);
    if (sides.outside != 0) return false;
    facet_ = facet;
    at_ = p;
    on_edges_ = sides.on;
    return true;
  }

  /// Goes straight to a finite point, unless something is in the way.
  SAMESIDE_INLINE Obstacle try_move(V2 to) {
    return stand_on(facet_, to) ? Obstacle{} : leave_facet({at_, to});
  }

  /// Goes toward a finite point, sliding along the border. Returns whether it met the border.
  template <class T>
  SAMESIDE_INLINE bool slide_to(V2 end) {
    const Obstacle first = try_move(end);
    if (first.blocks)
      slide<T>(at_, end, 0, first, [this](V2 /*from*/, V2 to) { return try_move(to); });
    return first.blocks;
  }

  [[nodiscard]] SAMESIDE_INLINE V2 position() const { return at_; }

  /// The facet underfoot. On an edge or a vertex, it is the lowest of those that are joined there.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t facet() const {
    return on_edges_ == 0 ? facet_ : lowest_facet_here();
  }

 private:
  /// Bit k says that a point is on the line of edge k, or on its outer side.
  struct Sides {
    unsigned on, outside;
  };
  enum Turn : bool { clockwise, counter_clockwise };
  /// For a way that rounding has led astray. The walker stays where it is.
  static constexpr Obstacle dead_end{true, 0, {}};

  [[nodiscard]] SAMESIDE_INLINE V2 corner(std::uint32_t facet, std::uint32_t k) const {
    return on_ground(mesh_.corner(facet, k));
  }
  [[nodiscard]] SAMESIDE_INLINE Rim rim_of(FacetEdge edge) const {
    return {mesh_.corner(edge.facet, edge.k), mesh_.corner(edge.facet, edge.k + 1)};
  }
  [[nodiscard]] SAMESIDE_INLINE Sides sides_of(std::uint32_t facet, V2 p) const {
    const V2 a = corner(facet, 0), b = corner(facet, 1), c = corner(facet, 2);
    const int first = side_of(a, b, p), second = side_of(b, c, p), third = side_of(c, a, p);
    return {(first == 0 ? 1U : 0U) | (second == 0 ? 2U : 0U) | (third == 0 ? 4U : 0U),
            (first < 0 ? 1U : 0U) | (second < 0 ? 2U : 0U) | (third < 0 ? 4U : 0U)};
  }

  /// Whether the track gets to this edge from its outer side, or runs along it.
  SAMESIDE_INLINE static bool enters_by(const Track& track, const Rim& rim) {
    const V2 tail = on_ground(rim.tail), head = on_ground(rim.head);
    return side_of(track.start, track.end, tail) >= 0 &&
           side_of(track.start, track.end, head) <= 0 && side_of(tail, head, track.end) >= 0;
  }

  [[gnu::noinline]] Obstacle leave_facet(const Track& track) {
    std::uint32_t facet = facet_;
    // Facets that overlap within their joins could lead in a circle.
    for (std::uint32_t steps = mesh_.facet_count(); steps-- > 0;) {
      int sides[4];
      for (std::uint32_t k = 0; k < 3; ++k)
        sides[k] = side_of(track.start, track.end, corner(facet, k));
      sides[3] = sides[0];
      // The track's line leaves where the corners pass from its right to its left.
      std::uint32_t k = 0;
      while (k < 3 && sides[k] >= sides[k + 1]) ++k;
      if (k == 3) break;
      if (sides[k] < 0 && sides[k + 1] > 0) {
        const FacetEdge next =
            mesh_.across({facet, k}, [&](const Rim& rim) { return enters_by(track, rim); });
        if (!next.exists()) return obstacle_at_edge(track, rim_of({facet, k}));
        facet = next.facet;
      } else if (const Obstacle obstacle =
                     pass_vertex(track, facet, (sides[k] == 0 ? k : k + 1) % 3);
                 obstacle.blocks) {
        return obstacle;
      }
      if (stand_on(facet, track.end)) return {};
    }
    return dead_end;
  }

  /// For a track that leaves `facet` by corner k: changes that to the facet in which it goes on.
  [[gnu::noinline]] Obstacle pass_vertex(const Track& track, std::uint32_t& facet,
                                         std::uint32_t k) const {
    const V2 p = corner(facet, k);
    if (!goes_past(track, p)) return dead_end;
    FacetEdge found;
    const auto leads_on = [&](FacetEdge entered, FacetEdge onward) {
      const Rim other = rim_of(onward);
      if (enters_by(track, rim_of(entered)) &&
          side_of(on_ground(other.tail), on_ground(other.head), track.end) >= 0)
        found = entered;
      return found.exists();
    };
    const FacetEdge arriving = turn_round(p, {facet, (k + 2) % 3}, counter_clockwise, leads_on);
    const FacetEdge leaving =
        arriving.exists() ? turn_round(p, {facet, k}, clockwise, leads_on) : FacetEdge{};
    if (leaving.exists()) return obstacle_at_vertex(track, p, rim_of(arriving), rim_of(leaving));
    facet = found.facet;
    return found.exists() ? Obstacle{} : dead_end;
  }

  /// Goes round p from facet to facet, starting across `spoke`. It calls `visit(entered, onward)`
  /// with the two edges of each that meet at p, which are one edge at a T-junction. Returns the
  /// edge at which the ground ends, or none if it comes full circle or `visit` returns true.
  template <class Visit>
  FacetEdge turn_round(V2 p, FacetEdge spoke, Turn turn, const Visit& visit) const {
    const std::uint32_t first = spoke.facet, far_end = turn == clockwise ? 1 : 0;
    for (std::uint32_t steps = mesh_.facet_count(); steps-- > 0;) {
      const V2 far = corner(spoke.facet, spoke.k + far_end);
      const FacetEdge entered =
          mesh_.across(spoke, [&](const Rim& rim) { return covers_start(rim, p, far); });
      if (!entered.exists()) return spoke;
      const bool has_corner = formula::equal(corner(entered.facet, entered.k + far_end), p);
      spoke = {entered.facet, has_corner ? (entered.k + 2 - far_end) % 3 : entered.k};
      if (entered.facet == first || visit(entered, spoke)) break;
    }
    return {};
  }

  [[nodiscard, gnu::noinline]] std::uint32_t lowest_facet_here() const {
    std::uint32_t lowest = facet_;
    const auto keep_lowest = [&](FacetEdge entered, FacetEdge /*onward*/) {
      if (entered.facet < lowest && sides_of(entered.facet, at_).outside == 0)
        lowest = entered.facet;
      return false;
    };
    // At a corner, edge 2 comes before edge 0.
    const std::uint32_t first = on_edges_ == 0b101 ? 2 : __builtin_ctz(on_edges_);
    const std::uint32_t last = count_bits(on_edges_) == 1 ? first : (first + 1) % 3;
    if (turn_round(at_, {facet_, first}, counter_clockwise, keep_lowest).exists())
      turn_round(at_, {facet_, last}, clockwise, keep_lowest);
    return lowest;
  }

  const Mesh& mesh_;
  std::uint32_t facet_ = 0;
  V2 at_{};
  unsigned on_edges_ = 0;
};

}  // namespace sameside::math
