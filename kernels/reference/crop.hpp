// One point of a cloud against a crop: move it, test its height, and then test it against the zone.
#pragma once

#include <optional>

#include "math/formulas/transform.hpp"
#include "reference/crossing_number.hpp"
#include "sameside/crop.hpp"

namespace sameside::reference {

/// On the circle, the left half is filled, as a polygon's left edges are.
inline Membership membership(V2 p, const Disc& disc) {
  const int beyond = exact::sign(polynomial::beyond_point, V2{disc.x, disc.y}, disc.radius, p);
  return {beyond < 0 || (beyond == 0 && p.x < disc.x), beyond == 0};
}

/// The zone is a PlainPolygon or a Disc. A point that is not finite once moved has no membership,
/// and so matches no query, inverted or not.
template <class T, class PlainZone>
std::optional<Membership> crop(V3 p, const PlainZone& zone, const CloudFilter<T>& filter) {
  if (const auto& map = filter.map) {
    const auto first = [](const Points3<T>& view) { return V3{view.x[0], view.y[0], view.z[0]}; };
    const V3 moved = formula::transform(p, first(map->x_axis), first(map->y_axis),
                                        first(map->z_axis), first(map->translation));
    p = {static_cast<T>(moved.x), static_cast<T>(moved.y), static_cast<T>(moved.z)};
  }
  if (!formula::all_finite(p)) return std::nullopt;
  if (filter.up == UpAxis::x) p = {p.y, p.z, p.x};
  if (filter.up == UpAxis::y) p = {p.x, p.z, p.y};
  if (p.z < filter.low || p.z > filter.high) return Membership{};
  return membership(on_ground(p), zone);
}

}  // namespace sameside::reference
