// reference/intersection.cpp across lanes.
#include "reference/intersection.hpp"
#include "math/exact/polynomials.hpp"
#include "math/formulas/points.hpp"
#include "math/formulas/snapping.hpp"
#include "simd/lanewise.hpp"

namespace sameside::SAMESIDE_ISA {

/// The side of the other segment's line that each end is on.
template <class S>
struct Sides {
  S a, b, c, d;

  [[nodiscard]] SAMESIDE_INLINE auto all_on() const { return a.zero & b.zero & c.zero & d.zero; }
};

template <class AnyFilter, class V>
SAMESIDE_INLINE auto sides_of(AnyFilter& filter, const V& a, const V& b, const V& c, const V& d) {
  // The two forms of orientation share the same four differences of points.
  const auto side = [&](const V& tail, const V& head, const V& p) SAMESIDE_INLINE_LAMBDA {
    return filter.sign(polynomial::orientation, tail, head, p);
  };
  const auto side_from = [&](const V& tail, const V& head, const V& p) SAMESIDE_INLINE_LAMBDA {
    return filter.sign(polynomial::orientation_from, tail, head, p);
  };
  return Sides<decltype(side(a, b, c))>{side_from(c, d, a), side_from(c, d, b), side(a, b, c),
                                        side(a, b, d)};
}

template <class AnyFilter, class V>
SAMESIDE_INLINE V meeting_point(AnyFilter& filter, const V& a, const V& b, const V& c, const V& d,
                                Mask<double> where) {
  const Doubles t =
      filter.ratio(term(polynomial::side, c, d, a), term(polynomial::turn, a, b, c, d), where);
  return filter.finite(formula::along(a, b, t), where);
}

template <class AnyFilter, class S, class V>
SAMESIDE_INLINE auto relation_of(const Sides<S>& sides, const V& a, const V& b, const V& c,
                                 const V& d) {
  const auto crossing = oppose(sides.a, sides.b) & oppose(sides.c, sides.d);
  if constexpr (AnyFilter::sees_zeros) {
    const auto sorted = formula::sort_segments(a, b, c, d);
    const auto apart =
        agree(sides.a, sides.b) | agree(sides.c, sides.d) | formula::precedes(sorted.b, sorted.c);
    const auto has_length = sides.all_on() & formula::precedes(sorted.c, sorted.b) &
                            formula::precedes(sorted.c, sorted.d);
    return code_if(crossing, SegmentRelation::crossing) |
           code_if(has_length, SegmentRelation::overlap) |
           code_if(~(crossing | has_length | apart), SegmentRelation::touching);
  } else {
    return code_if(crossing, SegmentRelation::crossing);
  }
}

SAMESIDE_LANEWISE(collinear, const auto& a, const auto& b, const auto& c, const auto& d) {
  if constexpr (SAMESIDE_SEES_ZEROS(filter)) {
    return answer(code_if(sides_of(filter, a, b, c, d).all_on()));
  } else {
    // Segments that are certainly not parallel are not collinear.
    return answer(code_if(filter.sign(polynomial::turn, a, b, c, d).zero));
  }
};

SAMESIDE_LANEWISE(overlap, const auto& a, const auto& b, const auto& c, const auto& d) {
  return answer(collinear(filter, a, b, c, d).code & as_lanes(formula::boxes_meet(a, b, c, d)));
};

SAMESIDE_LANEWISE(relate_segments, const auto& a, const auto& b, const auto& c, const auto& d) {
  return answer(relation_of<std::remove_reference_t<decltype(filter)>>(sides_of(filter, a, b, c, d),
                                                                       a, b, c, d));
};

SAMESIDE_LANEWISE(intersect_segments, const auto& first_a, const auto& first_b,
                  const auto& second_a, const auto& second_b) {
  using formula::choose;
  const auto [a, b, c, d] = formula::sort_segments(first_a, first_b, second_a, second_b);
  const auto sides = sides_of(filter, a, b, c, d);
  const Doubles kind = relation_of<std::remove_reference_t<decltype(filter)>>(sides, a, b, c, d);
  const auto is = [&](SegmentRelation relation)
                      SAMESIDE_INLINE_LAMBDA { return kind == static_cast<double>(relation); };
  const auto crossing = is(SegmentRelation::crossing);
  const auto met = meeting_point(filter, a, b, c, d, crossing);
  auto point = or_nan(crossing, formula::clamp_to_box(formula::clamp_to_box(met, a, b), c, d));
  auto end = point;
  if constexpr (SAMESIDE_SEES_ZEROS(filter)) {
    const auto touch = choose(sides.c.zero, c, choose(sides.d.zero, d, choose(sides.a.zero, a, b)));
    point = choose(crossing | is(SegmentRelation::none), point, touch);
    end = choose(is(SegmentRelation::overlap), choose(formula::precedes(b, d), b, d), point);
  }
  return answer(kind, point, end);
};

SAMESIDE_LANEWISE(intersect_lines, const auto& a, const auto& b, const auto& c, const auto& d) {
  const auto meet = ~filter.sign(polynomial::turn, a, b, c, d).zero;
  Doubles kind = code_if(meet, LineRelation::point);
  if constexpr (SAMESIDE_SEES_ZEROS(filter)) {
    filter.require(~formula::equal(a, b) & ~formula::equal(c, d));
    kind = kind |
           code_if(~meet & filter.sign(polynomial::side, c, d, a).zero, LineRelation::coincident);
  }
  if (!filter.wants(0, 2)) return answer(kind, a);
  return answer(kind,
                or_nan(meet, formula::snap_to_line(meeting_point(filter, a, b, c, d, meet), c, d)));
};

SAMESIDE_COMPILE_ELEMENTWISE(collinear, 2)
SAMESIDE_COMPILE_ELEMENTWISE(overlap, 2)
SAMESIDE_COMPILE_ELEMENTWISE(relate_segments, 2)
SAMESIDE_COMPILE_ELEMENTWISE(intersect_segments, 2)
SAMESIDE_COMPILE_ELEMENTWISE(intersect_lines, 2)

}  // namespace sameside::SAMESIDE_ISA
