// reference/rings.cpp, with a ring's vertices across the lanes. A ring whose answer is uncertain
// goes to the reference.
#include <cstddef>
#include <cstdint>

#include "base/block.hpp"
#include "base/rings_view.hpp"
#include "math/exact/polynomials.hpp"
#include "math/formulas/area.hpp"
#include "math/formulas/points.hpp"
#include "reference/rings.hpp"
#include "simd/filter.hpp"
#include "simd/interval.hpp"
#include "simd/measures.hpp"
#include "simd/prefetch.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// One ring of vertices of type T.
template <class T>
class RingLanes {
 public:
  SAMESIDE_INLINE RingLanes(const RingsView& rings, std::size_t ring)
      : rings_(rings), start_(rings.ring_start(ring)), size_(rings.ring_start(ring + 1) - start_) {
    const auto misalignment =
        (reinterpret_cast<std::uintptr_t>(rings.x) | reinterpret_cast<std::uintptr_t>(rings.y)) %
        alignof(T);
    const bool is_plain =
        rings.x_stride == sizeof(T) && rings.y_stride == sizeof(T) && misalignment == 0;
    loadable_ = is_plain ? rings.vertex_count : 0;
  }

  [[nodiscard]] SAMESIDE_INLINE std::size_t size() const { return size_; }

  SAMESIDE_INLINE Vec2<double> operator[](std::size_t index) const {
    return rings_.vertex_as<T>(start_ + index);
  }

  /// The vertices from `first` on. Lanes past the end of the ring hold anything.
  [[nodiscard]] SAMESIDE_INLINE Points load(std::size_t first) const {
    const std::size_t at = start_ + first;
    if (at + Doubles::size <= loadable_) [[likely]] {
      return {Doubles::load(reinterpret_cast<const T*>(rings_.x) + at),
              Doubles::load(reinterpret_cast<const T*>(rings_.y) + at)};
    }
    double x[Doubles::size];
    double y[Doubles::size];
    for (std::size_t k = 0; k < Doubles::size; ++k) {
      const Vec2<double> vertex = (*this)[first + k < size_ ? first + k : 0];
      x[k] = vertex.x;
      y[k] = vertex.y;
    }
    return {Doubles::load(x), Doubles::load(y)};
  }

  SAMESIDE_INLINE void prefetch(std::size_t first) const {
    prefetch_line_ahead(rings_.x + static_cast<std::ptrdiff_t>(start_ + first) * rings_.x_stride);
    prefetch_line_ahead(rings_.y + static_cast<std::ptrdiff_t>(start_ + first) * rings_.y_stride);
  }

 private:
  const RingsView& rings_;
  std::size_t start_;
  std::size_t size_;
  /// How many vertices can be loaded straight into lanes: all of plain arrays, or else none.
  std::size_t loadable_;
};

/// Lane k is `count - (first + k)`, so it is positive while item `first + k` exists.
SAMESIDE_INLINE Doubles items_left(std::size_t count, std::size_t first) {
  static constexpr double numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
  return Doubles(static_cast<double>(static_cast<std::ptrdiff_t>(count - first))) -
         Doubles::load(numbers);
}

SAMESIDE_INLINE double add_lanes_by_halves(const Doubles* sums) {
  double lanes[Doubles::size];
  formula::add_by_halves<formula::area_sums / Doubles::size>(sums).store(lanes);
  return formula::add_by_halves<Doubles::size>(lanes);
}

/// The ring has a vertex.
template <class T>
SAMESIDE_INLINE formula::AreaEstimate estimate_area(const RingLanes<T>& ring) {
  constexpr std::size_t vectors = formula::area_sums / Doubles::size;
  Doubles sums[vectors];
  Doubles magnitudes[vectors];
  for (std::size_t k = 0; k < vectors; ++k) sums[k] = magnitudes[k] = 0.0;
  const Points apex = broadcast(ring[0]);
  for (std::size_t first = 0; first + 2 < ring.size(); first += formula::area_sums) {
    ring.prefetch(first);
#pragma GCC unroll 4
    for (std::size_t k = 0; k < vectors; ++k) {
      const std::size_t i = first + k * Doubles::size;
      const auto triangle =
          exact::estimate(polynomial::side, apex, ring.load(i + 1), ring.load(i + 2));
      const Doubles in_ring = as_lanes(items_left(ring.size(), i) > 2.0);
      sums[k] = sums[k] + (triangle.value & in_ring);
      magnitudes[k] = magnitudes[k] + (triangle.magnitude & in_ring);
    }
  }
  return {add_lanes_by_halves(sums), add_lanes_by_halves(magnitudes)};
}

template <class T>
SAMESIDE_INLINE double ring_area(const RingsView& rings, std::size_t ring) {
  const RingLanes<T> vertices(rings, ring);
  // With one lane, the reference does the same sums with less masking.
  if (Doubles::size > 1 && vertices.size() > 2) {
    const formula::AreaEstimate area = estimate_area(vertices);
    if (area.is_certain(vertices.size())) return area.doubled / 2;
  }
  return reference::ring_area(rings, ring);
}

struct Corners {
  /// Each of these is not zero if some corner turns left, turns right, or is too straight to tell.
  unsigned turn_left = 0;
  unsigned turn_right = 0;
  unsigned uncertain = 0;
  /// How often the ring starts or stops rising. The reference counts along x instead, but either
  /// axis shows how many times the ring goes round.
  std::size_t reversals = 0;
};

/// Takes the first `size` vertices as the ring. There are three or more.
template <class T>
SAMESIDE_INLINE Corners survey_corners(const RingLanes<T>& ring, std::size_t size) {
  using formula::choose;
  const Points first = broadcast(ring[0]);
  const Points second = broadcast(ring[1]);
  Corners corners;
  for (std::size_t i = 0; i < size; i += Doubles::size) {
    ring.prefetch(i);
    const Doubles remaining = items_left(size, i);
    const Points before = ring.load(i);
    const Points corner = choose(remaining > 1.0, ring.load(i + 1), first);
    const Points after =
        choose(remaining > 2.0, ring.load(i + 2), choose(remaining > 1.0, first, second));
    FastFilter<double> filter;
    const unsigned turns_right =
        bits(filter.sign(polynomial::orientation, before, after, corner).positive);
    const unsigned in_ring = bits(remaining > 0.0);
    const unsigned certain = bits(filter.certain) & in_ring;
    corners.turn_left |= certain & ~turns_right;
    corners.turn_right |= certain & turns_right;
    corners.uncertain |= in_ring & ~certain;
    corners.reversals +=
        count_bits((bits(corner.y > before.y) ^ bits(after.y > corner.y)) & in_ring);
  }
  return corners;
}

template <class T>
SAMESIDE_INLINE RingClass ring_class(const RingsView& rings, std::size_t ring) {
  const RingLanes<T> vertices(rings, ring);
  std::size_t size = vertices.size();
  if (size > 3 && formula::equal(vertices[size - 1], vertices[0])) --size;
  if (size < 3) return reference::ring_class(rings, ring);
  const Corners corners = survey_corners(vertices, size);
  const bool turns_both_ways = corners.turn_left != 0 && corners.turn_right != 0;
  if (!turns_both_ways && corners.uncertain != 0) return reference::ring_class(rings, ring);
  if (!turns_both_ways && corners.reversals == 2) {
    return {RingForm::convex,
            corners.turn_left != 0 ? Winding::counter_clockwise : Winding::clockwise};
  }
  const formula::AreaEstimate area = estimate_area(vertices);
  if (!area.is_certain(vertices.size())) return reference::ring_class(rings, ring);
  return {RingForm::other, area.doubled > 0 ? Winding::counter_clockwise : Winding::clockwise};
}

template <class T>
SAMESIDE_INLINE Box ring_bounds(const RingsView& rings, std::size_t ring) {
  const RingLanes<T> vertices(rings, ring);
  Vec2<Interval<double>> box;
  for (std::size_t i = 0; i < vertices.size(); i += Doubles::size) {
    vertices.prefetch(i);
    const Points p = vertices.load(i);
    const Mask<double> is_included =
        (items_left(vertices.size(), i) > 0.0) & is_finite(p.x) & is_finite(p.y);
    box.x.widen(is_included, p.x);
    box.y.widen(is_included, p.y);
  }
  Box merged = empty_box;
  box.x.merge_into(merged.low.x, merged.high.x);
  box.y.merge_into(merged.low.y, merged.high.y);
  return merged;
}

}  // namespace

// Each copies its arguments, since the compiler must otherwise assume that a store changes them.

template <class T>
void measure_rings(const MeasureRings<T>& given) {
  const auto [block, area] = given;
  const RingsView rings = block.rings;
  for (std::size_t i = 0; i < block.size; ++i) area.store(i, ring_area<T>(rings, block.first + i));
}
SAMESIDE_COMPILE_KERNEL(measure_rings, MeasureRings)

template <class T>
void classify_rings(const ClassifyRings<T>& given) {
  const auto [block, convex, winding, form] = given;
  const RingsView rings = block.rings;
  for (std::size_t i = 0; i < block.size; ++i) {
    const RingClass found = ring_class<T>(rings, block.first + i);
    convex.store(i, found.form == RingForm::convex ? 1 : 0);
    winding.store(i, found.winding);
    form.store(i, found.form);
  }
}
SAMESIDE_COMPILE_KERNEL(classify_rings, ClassifyRings)

template <class T>
void bound_rings(const BoundRings<T>& given) {
  const auto [block, low, high] = given;
  const RingsView rings = block.rings;
  for (std::size_t i = 0; i < block.size; ++i) {
    const Box box = ring_bounds<T>(rings, block.first + i);
    low.store(i, box.low);
    high.store(i, box.high);
  }
}
SAMESIDE_COMPILE_KERNEL(bound_rings, BoundRings)

}  // namespace sameside::SAMESIDE_ISA
