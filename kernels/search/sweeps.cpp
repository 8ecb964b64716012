#include "search/sweeps.hpp"

#include <cstddef>
#include <cstdint>

#include "math/slide.hpp"
#include "math/sweep.hpp"
#include "search/corridor.hpp"
#include "search/packet_search.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// A probe (see tree_search.hpp) that keeps a disc's first touch. The lowest edge wins a tie.
struct SweepProbe : Corridor {
  const EdgesView* edges;
  V2 end;
  bool is_valid;
  std::uint32_t touched;
  math::Touch touch;

  /// Returns whether there is a move to search along.
  SAMESIDE_INLINE bool aim(const EdgesView& at, V2 from, V2 to, double size) {
    static_cast<Corridor&>(*this) = between(from, to, size);
    edges = &at;
    end = to;
    touched = no_edge;
    touch = {};
    is_valid = formula::all_finite(from) && formula::all_finite(to) && size >= 0 && size < infinity;
    return is_valid && !formula::equal(from, to);
  }
  [[nodiscard]] SAMESIDE_INLINE math::MovingDisc disc() const { return {start, end, radius}; }

  [[nodiscard]] SAMESIDE_INLINE double limit() const {
    return touched == no_edge ? infinity : limit_at(touch.t);
  }
  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    return examine_leaf(*edges, first, present, *this,
                        SAMESIDE_OF_TWO(may_meet(p, q) & ~stays_off_line(p, q)));
  }
  SAMESIDE_INLINE bool edge(std::uint32_t number) {
    const math::Touch own = math::first_touch(disc(), edges->tail(number), edges->head(number));
    if (own.part != math::Touch::Part::none &&
        (touched == no_edge || own.t < touch.t || (own.t == touch.t && number < touched))) {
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
  /// Whether both ends of the move are certainly more than the radius to one side of an edge's
  /// line.
  [[nodiscard]] SAMESIDE_INLINE Mask<double> stays_off_line(const Points& a,
                                                            const Points& b) const {
    const Points way = b - a;
    const Doubles width = multiply_add(sqrt(squared(way) + 0x1p-1000),
                                       Doubles(radius * (1 + 0x1p-40)), Doubles(0x1p-1000));
    const auto sides_of = [&](V2 p) SAMESIDE_INLINE_LAMBDA {
      const Doubles left = (Doubles(p.y) - a.y) * way.x, right = (Doubles(p.x) - a.x) * way.y;
      const Doubles bound = multiply_add(abs(left) + abs(right), Doubles(0x1p-50), width);
      return Vec2{left - right > bound, right - left > bound};
    };
    const auto at_start = sides_of(start), at_end = sides_of(end);
    return (at_start.x & at_end.x) | (at_start.y & at_end.y);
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
    const auto try_move = [&](V2 from, V2 to) {
      SweepProbe probe;
      probe.aim(call.shape.edges, from, to, first.radius);
      search_edges(call.shape.edges, probe);
      return probe.obstacle();
    };
    V2 reached = first.is_valid ? first.end : V2{not_a_number, not_a_number};
    if (first.touched != no_edge)
      reached = math::slide<T>(first.start, first.end, first.radius, first.obstacle(), try_move);
    call.reached.store(i, reached);
  });
}
SAMESIDE_COMPILE_KERNEL(slide, Slide)

}  // namespace sameside::SAMESIDE_ISA
