#include "math/triangle.hpp"

#include <algorithm>
#include <limits>

#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"

namespace sameside::math {

using exact::term;

V3 barycentric(V2 p, V2 a, V2 b, V2 c) {
  const auto weight = [&](V2 tail, V2 head) {
    return exact::ratio(term(polynomial::orientation, tail, head, p),
                        term(polynomial::side, a, b, c));
  };
  return {weight(b, c), weight(c, a), weight(a, b)};
}

V3 barycentric(V3 p, V3 a, V3 b, V3 c) {
  const auto weight = [&](V3 tail, V3 head) {
    return exact::ratio(term(polynomial::inside_edge, a, b, c, tail, head, p),
                        term(polynomial::side_squared, a, b, c));
  };
  return {weight(b, c), weight(c, a), weight(a, b)};
}

bool is_over(V2 p, const Triangle& triangle) {
  const auto& [a, b, c] = triangle;
  const auto side = [p](V3 tail, V3 head) {
    return exact::sign(polynomial::orientation, on_ground(tail), on_ground(head), p);
  };
  const auto [least, greatest] = std::minmax({side(a, b), side(b, c), side(c, a)});
  return least >= 0 || greatest <= 0;
}

double height_on(const Triangle& triangle, V2 p) {
  const auto& [a, b, c] = triangle;
  const auto [lowest, highest] = std::minmax({a.z, b.z, c.z});
  if (lowest == highest) return lowest;
  for (const V3& corner : {a, b, c}) {
    if (formula::equal(on_ground(corner), p)) return corner.z;
  }
  const double drop =
      exact::ratio(term(polynomial::drop_to, a, b, c, p),
                   term(polynomial::side, on_ground(a), on_ground(b), on_ground(c)));
  if (is_finite(drop)) return std::clamp(a.z - drop, lowest, highest);
  // The drop from a overflows, but a weighted mean of the heights cannot.
  const V3 weights = barycentric(p, on_ground(a), on_ground(b), on_ground(c));
  return std::clamp(dot(V3{a.z, b.z, c.z}, weights), lowest, highest);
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

template <class T>
V3 keep_over(const Triangle& triangle, V3 point) {
  const auto rounded = [](V2 p) { return V2{static_cast<T>(p.x), static_cast<T>(p.y)}; };
  const auto will_do = [&](V2 p) { return formula::all_finite(p) && is_over(p, triangle); };
  if (will_do(rounded(on_ground(point)))) return point;

  double largest = 0;
  for (const V3& corner : {triangle.a, triangle.b, triangle.c})
    largest = std::max({largest, abs(corner.x), abs(corner.y)});
  for (const double ulps : {1, 2, 4}) {
    const double spacing = ulps * max(largest * std::numeric_limits<T>::epsilon(),
                                      std::numeric_limits<T>::denorm_min());
    for (const V2& offset : formula::neighbours) {
      const V2 moved = rounded(on_ground(point) + offset * spacing);
      if (will_do(moved)) return {moved.x, moved.y, point.z};
    }
  }
  return point;
}

template V3 keep_over<float>(const Triangle&, V3);
template V3 keep_over<double>(const Triangle&, V3);

}  // namespace sameside::math
