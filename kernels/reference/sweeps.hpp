// A moving disc against a shape, by trying every edge. Whether it touches one is exact, and rounded
// values of t choose the first, as the contract says. T is the type of the caller's points.
#pragma once

#include <algorithm>
#include <cstdint>

#include "math/segment.hpp"
#include "math/slide.hpp"
#include "math/sweep.hpp"
#include "reference/plain_shapes.hpp"

namespace sameside::reference {

inline bool is_valid(const math::MovingDisc& disc) {
  return formula::all_finite(disc.start) && formula::all_finite(disc.end) && disc.radius >= 0 &&
         disc.radius < infinity;
}

struct DiscHit {
  bool hit = false;
  double t = not_a_number;
  V2 point{not_a_number, not_a_number}, normal = point;
  std::int32_t edge = -1, polygon = -1;
};

/// Of edges that tie, this gives the first.
inline DiscHit sweep(const math::MovingDisc& disc, const PlainShape& shape,
                     bool ignores_grazes = false) {
  DiscHit first;
  if (!is_valid(disc) || formula::equal(disc.start, disc.end)) return first;
  for (const auto& [tail, head, number, polygon] : shape.edges) {
    const math::Touch touch = math::first_touch(disc, tail, head);
    if (touch.part == math::Touch::Part::none || (first.hit && touch.t >= first.t)) continue;
    if (ignores_grazes && math::is_graze(touch, disc, tail, head)) continue;
    first = {true,
             touch.t,
             math::point_of(touch, disc, tail, head),
             math::normal_of(touch, disc, tail, head),
             number,
             polygon};
  }
  return first;
}

template <class T>
V2 slide(const math::MovingDisc& disc, const PlainShape& shape) {
  if (!is_valid(disc)) return {not_a_number, not_a_number};
  const bool starts_in_contact = std::ranges::any_of(shape.edges, [&](const Edge& edge) {
    return math::compare_distance_to_segment(disc.start, edge.tail, edge.head, disc.radius) <= 0;
  });
  const auto try_move = [&](V2 from, V2 to) {
    const DiscHit first = sweep({from, to, disc.radius}, shape, starts_in_contact);
    return math::Obstacle{first.hit, first.t, first.normal};
  };
  return math::slide<T>(disc.start, disc.end, disc.radius, try_move(disc.start, disc.end),
                        try_move);
}

}  // namespace sameside::reference
