// One facet of a navigation mesh in each lane.
#pragma once

#include <cstddef>

#include "layout/mesh_view.hpp"
#include "math/exact/polynomials.hpp"
#include "simd/filter.hpp"

namespace sameside::SAMESIDE_ISA {

/// Lane k is `value_of(at[k])`.
template <class Index, class ValueOf>
SAMESIDE_INLINE Doubles lanes_of(const Index* at, ValueOf value_of) {
  return Doubles::collect([&](std::size_t lane)
                              SAMESIDE_INLINE_LAMBDA { return value_of(std::size_t{at[lane]}); });
}

template <class T, class Index>
SAMESIDE_INLINE Points lanes_of(const PointBlock<T>& points, const Index* at) {
  return {lanes_of(at, SAMESIDE_OF_ONE(points.x[p])), lanes_of(at, SAMESIDE_OF_ONE(points.y[p]))};
}

struct FacetLanes {
  Vec3<Doubles> a, b, c;

  SAMESIDE_INLINE static FacetLanes of(const MeshView& mesh, const std::uint32_t* facets) {
    const EdgesView& edges = mesh.ground->edges;
    const auto corner = [&](std::size_t k) SAMESIDE_INLINE_LAMBDA {
      return Vec3{lanes_of(facets, SAMESIDE_OF_ONE(edges.x[p * vertices_per_facet + k])),
                  lanes_of(facets, SAMESIDE_OF_ONE(edges.y[p * vertices_per_facet + k])),
                  lanes_of(facets, SAMESIDE_OF_ONE(mesh.facets[p].heights[k]))};
    };
    return {corner(0), corner(1), corner(2)};
  }

  /// Whether p is strictly inside, seen from above, in the lanes that the filter is certain of.
  SAMESIDE_INLINE Mask<double> surround(const Points& p, FastFilter<double>& filter) const {
    const Points plan[] = {{a.x, a.y}, {b.x, b.y}, {c.x, c.y}};
    const auto first = filter.sign(polynomial::orientation, plan[0], plan[1], p);
    return agree(first, filter.sign(polynomial::orientation, plan[1], plan[2], p)) &
           agree(first, filter.sign(polynomial::orientation, plan[2], plan[0], p));
  }

  /// `math::height_on`, or NaN where only that function can tell.
  [[nodiscard]] SAMESIDE_INLINE Doubles quick_heights(const Points& p) const {
    const Points plan[] = {{a.x, a.y}, {b.x, b.y}, {c.x, c.y}};
    FastFilter<double> filter;
    const Doubles drop = filter.ratio(exact::term(polynomial::drop_to, a, b, c, p),
                                      exact::term(polynomial::side, plan[0], plan[1], plan[2]),
                                      ~Mask<double>::none());
    for (const Points& own : plan) filter.require(~formula::equal(own, p));
    const Doubles lowest = min(min(a.z, b.z), c.z), highest = max(max(a.z, b.z), c.z);
    return select(lowest == highest, lowest,
                  select(filter.certain, min(max(a.z - drop, lowest), highest), not_a_number));
  }
};

}  // namespace sameside::SAMESIDE_ISA
