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

template <class J, class V>
SAMESIDE_INLINE Foot<V> foot_on_line(J& judge, const V& p, const V& a, const V& b,
                                     Doubles greatest_t, Mask<double> where) {
  const Doubles t = min(judge.ratio(term(polynomial::progress, a, b, a, p),
                                    term(polynomial::distance_squared, a, b), where),
                        greatest_t);
  if (!judge.wants(0, V::axes) && !judge.wants(V::axes + 1)) return {p, t, t};
  const Doubles distance_squared = judge.ratio(term(polynomial::side_squared, a, b, p),
                                               term(polynomial::distance_squared, a, b), where);
  const V point = formula::along(a, b, t);
  return {J::sees_zeros ? formula::choose(distance_squared == 0.0, p, point) : point, t,
          distance_squared};
}

template <class J, class V>
SAMESIDE_INLINE auto projection(const J& judge, const V& point, Doubles t,
                                Doubles distance_squared) {
  return constructed(point, t, judge.wants(V::axes + 1) ? sqrt(distance_squared) : t);
}

SAMESIDE_LANEWISE(project_on_line_2d, const auto& p, const auto& a, const auto& b) {
  const auto foot = foot_on_line(judge, p, a, b, infinity, every_lane());
  return projection(judge, foot.point, foot.t, foot.distance_squared);
};
inline constexpr auto project_on_line_3d = project_on_line_2d;

SAMESIDE_LANEWISE(closest_on_segment_2d, const auto& p, const auto& a, const auto& b) {
  const auto past_a = judge.sign(polynomial::progress, a, b, a, p).positive;
  const auto between = past_a & judge.sign(polynomial::progress, a, b, b, p).negative;
  const auto foot = foot_on_line(judge, p, a, b, 1.0, between);
  const auto end = formula::choose(past_a, b, a);
  const Doubles to_end = squared(end - p);
  judge.require(between | formula::is_moderate(to_end) | formula::equal(end, p));
  return projection(judge, formula::choose(between, formula::clamp_to_box(foot.point, a, b), end),
                    select(between, foot.t, code_if(past_a)),
                    select(between, foot.distance_squared, to_end));
};
inline constexpr auto closest_on_segment_3d = closest_on_segment_2d;

SAMESIDE_COMPILE_ELEMENTWISE(project_on_line_2d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(project_on_line_3d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(closest_on_segment_2d, 1)
SAMESIDE_COMPILE_ELEMENTWISE(closest_on_segment_3d, 1)

}  // namespace sameside::SAMESIDE_ISA
