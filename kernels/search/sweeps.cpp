#include "search/sweeps.hpp"

#include <cstddef>
#include <cstdint>

#include "math/slide.hpp"
#include "math/sweep.hpp"
#include "search/corridor.hpp"
#include "search/packet_search.hpp"
#include "search/reach_probe.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// A probe (see tree_search.hpp) that keeps a disc's first touch. The lowest edge wins a tie.
struct SweepProbe : Corridor {
  const EdgesView* edges;
  V2 end;
  bool is_valid, ignores_grazes;
  std::uint32_t touched;
  math::Touch touch;

  /// Returns whether there is a move to search along.
  SAMESIDE_INLINE bool aim(const EdgesView& at, V2 from, V2 to, double size) {
    static_cast<Corridor&>(*this) = between(from, to, size);
    edges = &at;
    end = to;
    touched = no_edge;
    touch = {};
    ignores_grazes = false;
    is_valid = formula::all_finite(from) && formula::all_finite(to) && size >= 0 && size < infinity;
    return is_valid && !formula::equal(from, to);
  }
  [[nodiscard]] SAMESIDE_INLINE math::MovingDisc disc() const { return {start, end, radius}; }

  /// For short moves, whose line rules out few of the boxes that their own box meets.
  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the search knows this type.
  [[nodiscard]] SAMESIDE_INLINE Mask<double> may_hold(const Points& box_low,
                                                      const Points& box_high) const {
    return meets_box(box_low, box_high);
  }
  [[nodiscard]] SAMESIDE_INLINE double limit() const {
    return touched == no_edge ? infinity : limit_at(touch.t);
  }
  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    double soonest[tree_width];
    unsigned passed = 0;
    for (std::uint32_t k = 0; k < tree_width; k += Doubles::size) {
      const double *x = edges->x + first + k, *y = edges->y + first + k;
      const Points tail = load_points(x, y), head = load_points(x + 1, y + 1);
      const Doubles t = soonest_near_line(tail, head);
      t.store(soonest + k);
      passed |= bits(may_meet(tail, head) & (t <= latest())) << k;
    }
    for (passed &= present; passed != 0;) {
      const std::uint32_t k = position_of_least(soonest, passed);
      if (soonest[k] > latest()) break;
      item(first + k);
      passed &= ~(1U << k);
    }
    return false;
  }
  SAMESIDE_INLINE bool item(std::uint32_t number) {
    const math::Touch own = math::first_touch(disc(), edges->tail(number), edges->head(number));
    if (own.part != math::Touch::Part::none &&
        (touched == no_edge || own.t < touch.t || (own.t == touch.t && number < touched)) &&
        !(ignores_grazes &&
          math::is_graze(own, disc(), edges->tail(number), edges->head(number)))) {
      touched = number;
      touch = own;
    }
    return false;
  }

  [[nodiscard]] V2 point() const {
    if (touched == no_edge) return {not_a_number, not_a_number};
    return math::point_of(touch, disc(), edges->tail(touched), edges->head(touched));
  }
  [[nodiscard]] V2 normal() const {
    if (touched == no_edge) return {not_a_number, not_a_number};
    return math::normal_of(touch, disc(), edges->tail(touched), edges->head(touched));
  }
  [[nodiscard]] math::Obstacle obstacle() const { return {touched != no_edge, touch.t, normal()}; }

 private:
  /// No edge that is touched after this can be the first.
  [[nodiscard]] SAMESIDE_INLINE double latest() const {
    return touched == no_edge ? 1 : touch.t * (1 + 0x1p-36) + 0x1p-1000;
  }

  /// Until this t the centre is certainly more than the radius from an edge's line. It is not NaN.
  [[nodiscard]] SAMESIDE_INLINE Doubles soonest_near_line(const Points& a, const Points& b) const {
    const Points way = b - a;
    const Doubles width = multiply_add(sqrt(squared(way) + 0x1p-1000),
                                       Doubles(radius * (1 + 0x1p-40)), Doubles(0x1p-1000));
    const Doubles left = (Doubles(start.y) - a.y) * way.x, right = (Doubles(start.x) - a.x) * way.y;
    const Doubles room =
        abs(left - right) - multiply_add(abs(left) + abs(right), Doubles(0x1p-49), width);
    const Doubles leftward = way.x * step.y, rightward = way.y * step.x;
    const Doubles approach =
        ((rightward - leftward) ^ ((left - right) & -0.0)) +
        multiply_add(abs(leftward) + abs(rightward), Doubles(0x1p-49), Doubles(0x1p-1000));
    const Doubles t = select(approach <= 0.0, Doubles(2.0), room / approach);
    return select((room > 0.0) & (t > 0.0), t, Doubles(0.0));
  }
};

/// Calls `finish(i, probe)` with each disc's first touch.
template <class Call, class Finish>
SAMESIDE_INLINE void with_first_touches(const Call& call, Finish finish) {
  const EdgesView& edges = call.shape.edges;
  // A move this long may pass many leaves, and is quicker with the nearest of them first.
  const double vertices = edges.ring_count == 0 ? 1 : edges.offsets[edges.ring_count];
  const double long_move = sum(edges.box.high - edges.box.low) * 8 / sqrt(vertices);
  search_each<SweepProbe>(
      edges, call.starts.size,
      [&](std::size_t i, SweepProbe& probe) SAMESIDE_INLINE_LAMBDA {
        if (!probe.aim(edges, call.starts[i], call.ends[i], call.radii[i])) return false;
        if (abs(probe.step.x) + abs(probe.step.y) < long_move) return true;
        search_edges(edges, probe);
        return false;
      },
      finish);
}

}  // namespace

template <class T>
void sweep(const Sweep<T>& call) {
  with_first_touches(call, [&](std::size_t i, const SweepProbe& probe) SAMESIDE_INLINE_LAMBDA {
    call.hit.store(i, probe.touched != no_edge ? 1 : 0);
    call.t.store(i, probe.touch.t);
    if (call.point.is_wanted()) call.point.store(i, probe.point());
    if (call.normal.is_wanted()) call.normal.store(i, probe.normal());
    if (call.edge.is_wanted()) call.edge.store(i, call.shape.given_number_of(probe.touched));
    if (call.polygon.is_wanted()) call.polygon.store(i, call.shape.polygon_of(probe.touched));
  });
}
SAMESIDE_COMPILE_KERNEL(sweep, Sweep)

template <class T>
void slide(const Slide<T>& call) {
  with_first_touches(call, [&](std::size_t i, const SweepProbe& first) {
    const EdgesView& edges = call.shape.edges;
    // A disc that starts in contact may stay so, and so it passes the seams of a wall.
    const auto obstacle_of = [&](SweepProbe probe) {
      if (probe.touched != no_edge &&
          math::is_graze(probe.touch, probe.disc(), edges.tail(probe.touched),
                         edges.head(probe.touched))) {
        if (WithinProbe contact{{first.start, first.radius}, &edges, true};
            visit_edges(edges, contact)) {
          probe.touched = no_edge;
          probe.ignores_grazes = true;
          search_edges(edges, probe);
        }
      }
      return probe.obstacle();
    };
    const auto try_move = [&](V2 from, V2 to) {
      SweepProbe probe;
      probe.aim(edges, from, to, first.radius);
      search_edges(edges, probe);
      return obstacle_of(probe);
    };
    V2 reached = first.is_valid ? first.end : V2{not_a_number, not_a_number};
    if (first.touched != no_edge)
      reached = math::slide<T>(first.start, first.end, first.radius, obstacle_of(first), try_move);
    call.reached.store(i, reached);
  });
}
SAMESIDE_COMPILE_KERNEL(slide, Slide)

}  // namespace sameside::SAMESIDE_ISA
