#include "scalar/facets.hpp"

#include <algorithm>
#include <limits>

#include "exact/polynomials.hpp"
#include "exact/sign.hpp"
#include "formulas/contacts.hpp"
#include "scalar/any_magnitude.hpp"
#include "scalar/projection.hpp"
#include "scalar/triangle.hpp"

namespace sameside::scalar {
namespace {

V2 flat(V3 v) { return {v.x, v.y}; }

/// For a point that is over the triangle, as seen along its normal.
V3 foot_on(V3 p, V3 a, V3 b, V3 c) {
  if (exact::sign(polynomial::volume, a, b, c, p) == 0) return p;
  if (a.z == b.z && a.z == c.z) return {p.x, p.y, a.z};
  const auto weights = barycentric_3d(p, a, b, c);
  const V3 foot = advance(along(a, b, {weights.values[1], 0}), c - a, c * 0.5 - a * 0.5,
                          {weights.values[2], 0});
  return formula::clamp_to_triangle_box(foot, a, b, c);
}

Feature closest_of_edge(V3 a, V3 b, V3 p) {
  // Neighbours that share the edge must get the same feature, whichever way they run along it.
  if (formula::precedes(flat(b), flat(a))) std::swap(a, b);
  if (exact::sign(polynomial::progress, a, b, a, p) <= 0)
    return {1, a, {}, {}, distance_between(p, a)};
  if (exact::sign(polynomial::progress, a, b, b, p) >= 0)
    return {1, b, {}, {}, distance_between(p, b)};
  return {2,
          a,
          b,
          {},
          exact::root_of_ratio(exact::term(polynomial::side_squared, a, b, p),
                               exact::term(polynomial::distance_squared, a, b))};
}

struct SquaredDistance {
  exact::Wide<6> over;
  exact::Wide<4> under;
};

[[gnu::noinline]] SquaredDistance squared_distance(const Feature& feature, V3 p) {
  using exact::evaluate_wide;
  const auto& [size, a, b, c, rounded] = feature;
  SquaredDistance square{};
  const auto set = [&square](const auto& over, const auto& under) {
    square.over.header = exact::wide_add(over.view(), {}, square.over.limbs);
    square.under.header = exact::wide_add(under.view(), {}, square.under.limbs);
  };
  if (size == 1) set(evaluate_wide(polynomial::distance_squared, a, p), exact::to_wide(1));
  if (size == 2)
    set(evaluate_wide(polynomial::side_squared, a, b, p),
        evaluate_wide(polynomial::distance_squared, a, b));
  if (size == 3)
    set(evaluate_wide(polynomial::volume_squared, a, b, c, p),
        evaluate_wide(polynomial::side_squared, a, b, c));
  return square;
}

}  // namespace

double height_on(const MeshView& mesh, std::uint32_t facet, V2 p) {
  const Facet& heights = mesh.facets[facet];
  if (heights.lowest == heights.highest) return heights.lowest;
  const V3 a = mesh.corner(facet, 0);
  const V3 b = mesh.corner(facet, 1);
  const V3 c = mesh.corner(facet, 2);
  for (const V3& corner : {a, b, c}) {
    if (formula::equal(flat(corner), p)) return corner.z;
  }
  const double drop = exact::ratio(exact::term(polynomial::drop_to, a, b, c, p),
                                   exact::term(polynomial::side, flat(a), flat(b), flat(c)));
  if (is_finite(drop)) return std::clamp(a.z - drop, heights.lowest, heights.highest);
  const auto weights = barycentric_2d(p, flat(a), flat(b), flat(c));
  return std::clamp(
      dot(V3{a.z, b.z, c.z}, V3{weights.values[0], weights.values[1], weights.values[2]}),
      heights.lowest, heights.highest);
}

bool rises_at_most(double lower, double upper, double limit) {
  // Rounding is monotone, so only a tie needs the rest of the difference.
  if (upper - lower != limit || limit == infinity) return upper - lower <= limit;
  return (exact::to_wide(upper) - exact::to_wide(lower) - exact::to_wide(limit)).header.sign <= 0;
}

bool is_nearer(double height, double other, double z) {
  // Rounding is monotone, so again only a tie needs more.
  if (abs(height - z) != abs(other - z)) return abs(height - z) < abs(other - z);
  if (height == other) return false;
  const auto above = [z](double level) { return exact::to_wide(level) - exact::to_wide(z); };
  const int side_of_middle = (above(height) + above(other)).header.sign;
  return height < other ? side_of_middle > 0 : side_of_middle < 0;
}

Feature closest_feature(const MeshView& mesh, std::uint32_t facet, V3 p) {
  const V3 corners[] = {mesh.corner(facet, 0), mesh.corner(facet, 1), mesh.corner(facet, 2)};
  const auto& [a, b, c] = corners;
  Feature closest{};
  for (int k = 0; k < 3; ++k) {
    const V3& tail = corners[k];
    const V3& head = corners[(k + 1) % 3];
    if (exact::sign(polynomial::inside_edge, a, b, c, tail, head, p) > 0) continue;
    const Feature on_edge = closest_of_edge(tail, head, p);
    if (closest.size == 0 || compare_features(on_edge, closest, p) < 0) closest = on_edge;
  }
  if (closest.size > 0) return closest;
  return {3, a, b, c,
          exact::root_of_ratio(exact::term(polynomial::volume_squared, a, b, c, p),
                               exact::term(polynomial::side_squared, a, b, c))};
}

int compare_features(const Feature& first, const Feature& second, V3 p) {
  if (abs(first.distance - second.distance) >
      max(first.distance, second.distance) * 0x1p-38 + 0x1p-1070)
    return first.distance < second.distance ? -1 : 1;
  if (first.size == second.size && formula::equal(first.a, second.a) &&
      formula::equal(first.b, second.b) && formula::equal(first.c, second.c))
    return 0;
  const SquaredDistance one = squared_distance(first, p);
  const SquaredDistance other = squared_distance(second, p);
  return (one.over * other.under - other.over * one.under).header.sign;
}

V3 closest_on(const Feature& feature, V3 p) {
  if (feature.size == 1) return feature.a;
  if (feature.size == 3) return foot_on(p, feature.a, feature.b, feature.c);
  const auto on_edge = closest_on_segment_3d(p, feature.a, feature.b);
  return {on_edge.values[0], on_edge.values[1], on_edge.values[2]};
}

template <class T>
V3 keep_on_facet(const MeshView& mesh, std::uint32_t facet, V3 point) {
  const V3 corners[] = {mesh.corner(facet, 0), mesh.corner(facet, 1), mesh.corner(facet, 2)};
  const auto rounded = [](V2 p) { return V2{static_cast<T>(p.x), static_cast<T>(p.y)}; };
  const auto is_over = [&](V2 p) {
    return all_finite(p) &&
           in_triangle_2d(p, flat(corners[0]), flat(corners[1]), flat(corners[2])).code !=
               Location::outside;
  };
  if (is_over(rounded(flat(point)))) return point;

  double largest = 0;
  for (const V3& corner : corners) largest = std::max({largest, abs(corner.x), abs(corner.y)});
  for (const double ulps : {1, 2, 4}) {
    const double step = ulps * max(largest * std::numeric_limits<T>::epsilon(),
                                   std::numeric_limits<T>::denorm_min());
    for (const V2& offset : formula::neighbours) {
      const V2 moved = rounded(flat(point) + offset * step);
      if (is_over(moved)) return {moved.x, moved.y, point.z};
    }
  }
  return point;
}

template V3 keep_on_facet<float>(const MeshView&, std::uint32_t, V3);
template V3 keep_on_facet<double>(const MeshView&, std::uint32_t, V3);

bool is_over_face(const MeshView& mesh, std::uint32_t facet, V2 p) {
  const std::uint32_t face = mesh.facets[facet].face;
  while (facet > 0 && mesh.facets[facet - 1].face == face) --facet;
  for (; facet < mesh.ground->polygon_count && mesh.facets[facet].face == face; ++facet) {
    const auto corner = [&](std::uint32_t k) { return flat(mesh.corner(facet, k)); };
    if (in_triangle_2d(p, corner(0), corner(1), corner(2)).code != Location::outside) return true;
  }
  return false;
}

}  // namespace sameside::scalar
