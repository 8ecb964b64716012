#include "reference/triangle.hpp"

#include <algorithm>

#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/triangle.hpp"
#include "reference/proximity.hpp"

namespace sameside::reference {
namespace {

/// From the signs of the three edges. All are zero only when the triangle is flat.
template <class OnEdge>
Location location_of(int first, int second, int third, OnEdge is_on_an_edge) {
  const auto [least, greatest] = std::minmax({first, second, third});
  if (least < 0 && greatest > 0) return Location::outside;
  if (least == 0 && greatest == 0) return is_on_an_edge() ? Location::boundary : Location::outside;
  return least == greatest ? Location::inside : Location::boundary;
}

}  // namespace

Answer<Location> in_triangle_2d(V2 p, V2 a, V2 b, V2 c) {
  const auto side = [&](V2 tail, V2 head) {
    return exact::sign(polynomial::orientation, tail, head, p);
  };
  const auto on = [&](V2 tail, V2 head) { return on_segment_2d(p, tail, head, {0}).code; };
  return location_of(side(a, b), side(b, c), side(c, a), [&] { return on(a, b) || on(b, c); });
}

Answer<Location> in_triangle_3d(V3 p, V3 a, V3 b, V3 c) {
  const auto side = [&](V3 tail, V3 head) {
    return exact::sign(polynomial::inside_edge, a, b, c, tail, head, p);
  };
  const auto on = [&](V3 tail, V3 head) { return on_segment_3d(p, tail, head, {0}).code; };
  return location_of(side(a, b), side(b, c), side(c, a), [&] { return on(a, b) || on(b, c); });
}

Answer<Location> in_triangle_slab(V3 p, V3 a, V3 b, V3 c, Distance reach) {
  if (exact::sign(polynomial::beyond_plane, a, b, c, reach.value, p) > 0) return Location::outside;
  return in_triangle_3d(p, a, b, c);
}

Constructed<3> barycentric_2d(V2 p, V2 a, V2 b, V2 c) {
  if (exact::sign(polynomial::side, a, b, c) == 0) return NoCode{};
  return {{}, math::barycentric(p, a, b, c)};
}

Constructed<3> barycentric_3d(V3 p, V3 a, V3 b, V3 c) {
  if (exact::sign(polynomial::side_squared, a, b, c) == 0) return NoCode{};
  return {{}, math::barycentric(p, a, b, c)};
}

}  // namespace sameside::reference
