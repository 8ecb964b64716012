#include "search/footprints.hpp"

#include <cstddef>
#include <cstdint>

#include "math/crossing.hpp"
#include "math/exact/polynomials.hpp"
#include "math/formulas/transform.hpp"
#include "math/formulas/trigonometry.hpp"
#include "math/segment.hpp"
#include "reference/transform.hpp"
#include "search/locate_in_shape.hpp"
#include "search/packet_search.hpp"
#include "simd/filter.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// A group of a block's poses, from `first` on, with the box of the footprint at each.
struct Poses {
  static constexpr std::size_t capacity = 64;

  template <class Call>
  Poses(const Call& call, std::size_t first)
      : size(at_most(call.positions.size - first, capacity)) {
    const Footprint& footprint = call.footprint;
    for (std::size_t i = 0; i < whole_steps(size); i += Doubles::size) {
      const Doubles heading = Doubles::load(call.headings + first + i);
      Points turn = formula::direction_of_radians(heading);
      turn.x.store(cos + i);
      turn.y.store(sin + i);
      if (const unsigned huge =
              bits(is_finite(heading) & (abs(heading) > formula::max_quick_radians));
          huge != 0) [[unlikely]] {
        turn_slowly(call.headings + first, i, huge);
        turn = load_points(cos + i, sin + i);
      }
      const Points position =
          load_points(call.positions.x + first + i, call.positions.y + first + i);
      const Points corner = formula::place(broadcast(footprint.vertex(0)), position, turn);
      Points low = corner, high = corner;
      for (std::size_t k = 1; k < footprint.size; ++k) {
        const Points placed = formula::place(broadcast(footprint.vertex(k)), position, turn);
        low = formula::lower(low, placed);
        high = formula::upper(high, placed);
      }
      const Mask<double> is_valid = formula::all_finite(position) & is_finite(heading) &
                                    formula::all_finite(low) & formula::all_finite(high);
      select(is_valid, corner.x, not_a_number).store(corner_x + i);
      corner.y.store(corner_y + i);
      low.x.store(low_x + i);
      low.y.store(low_y + i);
      high.x.store(high_x + i);
      high.y.store(high_y + i);
    }
  }

  [[nodiscard]] SAMESIDE_INLINE bool is_valid(std::size_t i) const {
    // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): it misses the vector stores.
    return is_finite(corner_x[i]);
  }

  std::size_t size;
  double cos[capacity], sin[capacity];
  /// The placed first vertex. x is NaN if any placed vertex is not finite.
  double corner_x[capacity], corner_y[capacity];
  double low_x[capacity], low_y[capacity], high_x[capacity], high_y[capacity];

 private:
  template <class T>
  void turn_slowly(const T* headings, std::size_t first, unsigned lanes) {
    for (; lanes != 0; lanes &= lanes - 1) {
      const std::size_t i = first + __builtin_ctz(lanes);
      const auto turn = reference::rotate_by_radians({1, 0}, {0, 0}, headings[i]);
      cos[i] = turn.values[0];
      sin[i] = turn.values[1];
    }
  }
};

/// What the probes (see tree_search.hpp) of a placed footprint share.
struct Placed {
  const EdgesView* edges;
  const Footprint* footprint;
  V2 position, turn, low, high;
  /// How many of the things that it looks for it has found.
  std::int32_t found;

  template <class Call>
  SAMESIDE_INLINE void put_at(const Call& call, const EdgesView& among, std::size_t first,
                              const Poses& poses, std::size_t i) {
    *this = {&among,
             &call.footprint,
             call.positions[first + i],
             {poses.cos[i], poses.sin[i]},
             {poses.low_x[i], poses.low_y[i]},
             {poses.high_x[i], poses.high_y[i]},
             0};
  }

  [[nodiscard]] SAMESIDE_INLINE Mask<double> may_hold(const Points& box_low,
                                                      const Points& box_high) const {
    return formula::all_at_most(box_low, broadcast(high)) &
           formula::all_at_most(broadcast(low), box_high);
  }

  [[nodiscard]] SAMESIDE_INLINE V2 vertex(std::size_t k) const {
    return formula::place(footprint->vertex(k), position, turn);
  }

  /// The exact answer, for a segment or a point.
  [[nodiscard, gnu::noinline]] bool meets(V2 a, V2 b) const {
    int winding = 0;
    V2 tail = vertex(0);
    for (std::size_t k = 1; k <= footprint->size; ++k) {
      const V2 head = vertex(k);
      if (math::segments_meet(a, b, tail, head)) return true;
      winding += math::crossing(tail, head, a).winding;
      tail = head;
    }
    return winding % 2 != 0;
  }
};

/// Ends at the first edge that meets the filled footprint.
struct EdgeProbe : Placed {
  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    return examine_leaf(*edges, first, present, *this,
                        SAMESIDE_OF_TWO(may_hold(formula::lower(p, q), formula::upper(p, q))));
  }

  /// The lanes are the footprint's edges.
  SAMESIDE_INLINE bool item(std::uint32_t number) {
    const Points a = broadcast(edges->tail(number)), b = broadcast(edges->head(number));
    const auto vertices_from = [&](std::size_t k) SAMESIDE_INLINE_LAMBDA {
      return formula::place(load_points(footprint->x + k, footprint->y + k), broadcast(position),
                            broadcast(turn));
    };
    unsigned crosses = 0, in_doubt = 0, crosses_ray = 0;
    for (std::size_t k = 0; k < footprint->size; k += Doubles::size) {
      const Points tail = vertices_from(k), head = vertices_from(k + 1);
      FastFilter<double> filter;
      const auto side_of_a = filter.sign(polynomial::side, tail, head, a);
      const Mask<double> crossing =
          oppose(side_of_a, filter.sign(polynomial::side, tail, head, b)) &
          oppose(filter.sign(polynomial::side, a, b, tail),
                 filter.sign(polynomial::side, a, b, head));
      const unsigned own = (1U << at_most(footprint->size - k, Doubles::size)) - 1;
      crosses |= bits(crossing & filter.certain) & own;
      in_doubt |= bits(~filter.certain) & own;
      const Mask<double> rises = head.y > a.y;
      crosses_ray ^= bits((rises ^ (tail.y > a.y)) & (rises ^ side_of_a.negative)) & own;
    }
    if (crosses == 0 && in_doubt != 0) [[unlikely]] {
      found = meets(edges->tail(number), edges->head(number)) ? 1 : 0;
    } else {
      found = (crosses != 0) | (count_bits(crosses_ray) & 1);
    }
    return found != 0;
  }
};

/// Counts the points that the footprint holds. It takes them into the footprint's frame, where the
/// ring is the same for every pose.
template <bool EndsAtFirst>
struct PointProbe : Placed {
  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    const Box& box = footprint->box;
    const double size = footprint->extent;
    // Placing a vertex, and taking a point back, are each off by less than 2^-50 of these sizes. A
    // point that is farther than both together from every edge is on the same side in either frame.
    const double slack = (abs(position.x) + abs(position.y) + 4 * size) * 0x1p-48 + 0x1p-1000;
    const double least_side = slack * size + 0x1p-1000;
    unsigned inside = 0, in_doubt = 0;
    for (std::size_t k = 0; k < tree_width; k += Doubles::size) {
      const Points point = load_points(edges->x + first + k, edges->y + first + k);
      const Points arm = point - broadcast(position);
      const Points local{dot(arm, broadcast(turn)), cross(broadcast(turn), arm)};
      const Mask<double> is_near =
          may_hold(point, point) &
          ~((local.x < box.low.x - slack) | (local.x > box.high.x + slack) |
            (local.y < box.low.y - slack) | (local.y > box.high.y + slack));
      if (!any(is_near)) continue;
      // Only sign bits count in `crosses`. A tail is above the point where its `rise` is negative.
      Doubles crosses = 0.0, nearest = infinity, rise = local.y - footprint->y[0];
      for (std::size_t i = 0; i < footprint->size; ++i) {
        const V2 tail = footprint->vertex(i), way = footprint->vertex(i + 1) - tail;
        const Doubles side = multiply_add(Doubles(tail.x) - local.x, Doubles(way.y), rise * way.x);
        const Doubles head_rise = local.y - footprint->y[i + 1];
        crosses = crosses ^ ((head_rise ^ rise) & (head_rise ^ side));
        nearest = min(nearest, abs(side));
        rise = head_rise;
      }
      // Past this size the products above could overflow.
      const Mask<double> is_clear = nearest > (size < 0x1p500 ? least_side : infinity);
      inside |= (bits(is_near & is_clear) & sign_bits(crosses)) << k;
      in_doubt |= bits(is_near & ~is_clear) << k;
    }
    found += count_bits(inside & present);
    for (in_doubt &= present; in_doubt != 0; in_doubt &= in_doubt - 1)
      item(first + __builtin_ctz(in_doubt));
    return EndsAtFirst && found > 0;
  }

  SAMESIDE_INLINE bool item(std::uint32_t number) {
    found += meets(edges->tail(number), edges->tail(number)) ? 1 : 0;
    return EndsAtFirst && found > 0;
  }
};

template <bool EndsAtFirst, class T, class Answer>
void search_cloud(const AtPoses<EdgesView, T, Answer>& call) {
  for (std::size_t first = 0; first < call.positions.size; first += Poses::capacity) {
    const Poses poses(call, first);
    search_each<PointProbe<EndsAtFirst>>(
        call.shape, poses.size,
        [&](std::size_t i, Placed& probe) SAMESIDE_INLINE_LAMBDA {
          probe.put_at(call, call.shape, first, poses, i);
          return poses.is_valid(i);
        },
        [&](std::size_t i, const Placed& probe) SAMESIDE_INLINE_LAMBDA {
          call.out.store(first + i,
                         static_cast<Answer>(EndsAtFirst ? probe.found > 0 : probe.found));
        });
  }
}

/// The footprint meets the shape if one of its vertices is in it, or else if an edge meets the
/// footprint. It is out of line, so that its stack is not in use while those vertices are located.
template <class T>
[[gnu::noinline]] void search_edges_of(const OverlapsShape<T>& call, std::size_t first,
                                       const Poses& poses, const std::uint8_t* codes) {
  search_each<EdgeProbe>(
      call.shape.edges, poses.size,
      [&](std::size_t i, Placed& probe) SAMESIDE_INLINE_LAMBDA {
        probe.put_at(call, call.shape.edges, first, poses, i);
        return poses.is_valid(i) & (codes[i] == 0);
      },
      [&](std::size_t i, const Placed& probe) SAMESIDE_INLINE_LAMBDA {
        call.out.store(first + i, (probe.found | codes[i]) != 0 ? 1 : 0);
      });
}

}  // namespace

template <class T>
void overlaps_shape(const OverlapsShape<T>& call) {
  for (std::size_t first = 0; first < call.positions.size; first += Poses::capacity) {
    const Poses poses(call, first);
    std::uint8_t codes[Poses::capacity];
    locate_in_shape<double>(call.shape, {poses.corner_x, poses.corner_y, poses.size}, codes);
    search_edges_of(call, first, poses, codes);
  }
}
SAMESIDE_COMPILE_KERNEL(overlaps_shape, OverlapsShape)

template <class T>
void overlaps_cloud(const OverlapsCloud<T>& call) {
  search_cloud<true>(call);
}
SAMESIDE_COMPILE_KERNEL(overlaps_cloud, OverlapsCloud)

template <class T>
void count_in_cloud(const CountInCloud<T>& call) {
  search_cloud<false>(call);
}
SAMESIDE_COMPILE_KERNEL(count_in_cloud, CountInCloud)

}  // namespace sameside::SAMESIDE_ISA
