// reference/projection.cpp across lanes.
#include "reference/projection.hpp"
#include "math/exact/polynomials.hpp"
#include "math/formulas/points.hpp"
#include "simd/lanewise.hpp"

namespace sameside::SAMESIDE_ISA {

/// The foot of p, its t, and the squared distance if that is wanted.
template <class V>
struct Foot {
  V point;
  Doubles t;
  Doubles distance_squared;
};

template <class AnyFilter, class V>
SAMESIDE_INLINE Foot<V> foot_on_line(AnyFilter& filter, const V& p, const V& a, const V& b,
                                     Doubles greatest_t, Mask<double> where) {
  const Doubles t = min(filter.ratio(term(polynomial::along_line, a, b, a, p),
                                     term(polynomial::distance_squared, a, b), where),
                        greatest_t);
  if (!filter.wants(0, V::axes) && !filter.wants(V::axes + 1)) return {p, t, t};
  const Doubles distance_squared = filter.ratio(term(polynomial::side_squared, a, b, p),
                                                term(polynomial::distance_squared, a, b), where);
  const V point = formula::along(a, b, t);
  return {AnyFilter::sees_zeros ? formula::choose(distance_squared == 0.0, p, point) : point, t,
          distance_squared};
}

template <class AnyFilter, class V>
SAMESIDE_INLINE auto projection(const AnyFilter& filter, const V& point, Doubles t,
                                Doubles distance_squared) {
  return constructed(point, t, filter.wants(V::axes + 1) ? sqrt(distance_squared) : t);
}

SAMESIDE_LANEWISE(project_on_line_2d, const auto& p, const auto& a, const auto& b) {
  const auto foot = foot_on_line(filter, p, a, b, infinity, every_lane());
  return projection(filter, foot.point, foot.t, foot.distance_squared);
};
inline constexpr auto project_on_line_3d = project_on_line_2d;

SAMESIDE_LANEWISE(closest_on_segment_2d, const auto& p, const auto& a, const auto& b) {
  const auto past_a = filter.sign(polynomial::along_line, a, b, a, p).positive;
  const auto between = past_a & filter.sign(polynomial::along_line, a, b, b, p).negative;
  const auto foot = foot_on_line(filter, p, a, b, 1.0, between);
  const auto end = formula::choose(past_a, b, a);
  const Doubles to_end = squared(end - p);
  filter.require(between | formula::is_moderate(to_end) | formula::equal(end, p));
  return projection(filter, formula::choose(between, formula::clamp_to_box(foot.point, a, b), end),
                    select(between, foot.t, code_if(past_a)),
                    select(between, foot.distance_squared, to_end));
};
inline constexpr auto closest_on_segment_3d = closest_on_segment_2d;

SAMESIDE_COMPILE_ELEMENTWISE(project_on_line_2d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(project_on_line_3d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(closest_on_segment_2d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(closest_on_segment_3d, 1)

}  // namespace sameside::SAMESIDE_ISA
