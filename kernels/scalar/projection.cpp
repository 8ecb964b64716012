#include "scalar/projection.hpp"

#include "exact/polynomials.hpp"
#include "exact/sign.hpp"
#include "formulas/points.hpp"
#include "scalar/any_magnitude.hpp"

namespace sameside::scalar {
namespace {

using exact::term;

template <class V>
using Projection = Constructed<V::axes + 2>;

/// From the cross product, which keeps the digits that subtracting the rounded foot would lose.
template <class V>
double distance_to_line(V p, V a, V b) {
  return exact::root_of_ratio(term(polynomial::side_squared, a, b, p),
                              term(polynomial::distance_squared, a, b));
}

template <class V>
exact::Scaled parameter_of(V p, V a, V b) {
  return exact::quotient(term(polynomial::progress, a, b, a, p),
                         term(polynomial::distance_squared, a, b));
}

template <class V>
Projection<V> project(V p, V a, V b) {
  if (formula::equal(a, b)) return {{}, a, 0.0, distance_between(p, a)};
  const exact::Scaled t = parameter_of(p, a, b);
  const double distance = distance_to_line(p, a, b);
  return {{}, distance == 0 ? p : along(a, b, t), t.value(), distance};
}

template <class V>
Projection<V> closest(V p, V a, V b) {
  if (exact::sign(polynomial::progress, a, b, a, p) <= 0)
    return {{}, a, 0.0, distance_between(p, a)};
  if (exact::sign(polynomial::progress, a, b, b, p) >= 0)
    return {{}, b, 1.0, distance_between(p, b)};
  exact::Scaled t = parameter_of(p, a, b);
  if (t.value() > 1) t = {1, 0};
  const double distance = distance_to_line(p, a, b);
  return {{}, formula::clamp_to_box(distance == 0 ? p : along(a, b, t), a, b), t.value(), distance};
}

}  // namespace

Constructed<4> project_on_line_2d(V2 p, V2 a, V2 b) { return project(p, a, b); }

Constructed<5> project_on_line_3d(V3 p, V3 a, V3 b) { return project(p, a, b); }

Constructed<4> closest_on_segment_2d(V2 p, V2 a, V2 b) { return closest(p, a, b); }

Constructed<5> closest_on_segment_3d(V3 p, V3 a, V3 b) { return closest(p, a, b); }

double distance_to_segment(V2 p, V2 a, V2 b) {
  if (exact::sign(polynomial::progress, a, b, a, p) <= 0) return distance_between(p, a);
  if (exact::sign(polynomial::progress, a, b, b, p) >= 0) return distance_between(p, b);
  return distance_to_line(p, a, b);
}

std::uint32_t closest_edge_at_any_magnitude(const EdgesView& edges, V2 p) {
  std::uint32_t closest = no_edge;
  double least = infinity;
  // If every distance overflows, none does at a quarter of the size.
  for (double scale = 1; closest == no_edge && scale >= 0.25; scale /= 4) {
    edges.for_each_edge([&](std::uint32_t edge) {
      const V2 tail = edges.vertex(edge) * scale;
      const V2 head = edges.vertex(edge + 1) * scale;
      // Polygons that run either way along one edge must tie.
      const bool flip = formula::precedes(head, tail);
      const double distance =
          distance_to_segment(p * scale, flip ? head : tail, flip ? tail : head);
      if (distance >= least) return;
      closest = edge;
      least = distance;
    });
  }
  return closest;
}

}  // namespace sameside::scalar
