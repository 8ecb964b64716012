#include "reference/rings.hpp"

#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/area.hpp"
#include "math/formulas/points.hpp"

namespace sameside::reference {
namespace {

class Ring {
 public:
  Ring(const RingsView& rings, std::size_t ring)
      : rings_(rings), start_(rings.ring_start(ring)), size_(rings.ring_start(ring + 1) - start_) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  V2 operator[](std::size_t index) const { return rings_.vertex(start_ + index); }

  [[nodiscard]] bool is_finite() const {
    for (std::size_t i = 0; i < size_; ++i) {
      if (!formula::all_finite((*this)[i])) return false;
    }
    return true;
  }

 private:
  const RingsView& rings_;
  std::size_t start_;
  std::size_t size_;
};

formula::AreaEstimate estimate_area(const Ring& ring) {
  double sums[formula::area_sums] = {};
  double magnitudes[formula::area_sums] = {};
  for (std::size_t i = 0; i + 2 < ring.size(); ++i) {
    const auto triangle = exact::estimate(polynomial::side, ring[0], ring[i + 1], ring[i + 2]);
    sums[i % formula::area_sums] += triangle.value;
    magnitudes[i % formula::area_sums] += triangle.magnitude;
  }
  return {formula::add_by_halves<formula::area_sums>(sums),
          formula::add_by_halves<formula::area_sums>(magnitudes)};
}

exact::Wide<2> exact_doubled_area(const Ring& ring) {
  exact::Wide<2> doubled{};
  for (std::size_t i = 0; i + 2 < ring.size(); ++i) {
    doubled = doubled + exact::evaluate_wide(polynomial::side, ring[0], ring[i + 1], ring[i + 2]);
  }
  return doubled;
}

Winding winding_of(const Ring& ring) {
  const formula::AreaEstimate area = estimate_area(ring);
  if (area.is_certain(ring.size()))
    return area.doubled > 0 ? Winding::counter_clockwise : Winding::clockwise;
  return static_cast<Winding>(exact_doubled_area(ring).header.sign);
}

}  // namespace

double ring_area(const RingsView& rings, std::size_t ring) {
  const Ring vertices(rings, ring);
  const formula::AreaEstimate area = estimate_area(vertices);
  if (area.is_certain(vertices.size())) return area.doubled / 2;
  if (!vertices.is_finite()) return not_a_number;
  return exact::wide_ratio(exact_doubled_area(vertices).view(), exact::to_wide(2).view());
}

RingClass ring_class(const RingsView& rings, std::size_t ring) {
  constexpr RingClass collinear{RingForm::collinear, Winding::none};
  const Ring vertices(rings, ring);
  if (!vertices.is_finite()) return {RingForm::non_finite, Winding::invalid};
  std::size_t size = vertices.size();
  while (size > 1 && formula::equal(vertices[size - 1], vertices[0])) --size;
  if (size < 3) return collinear;

  bool turns_left = false;
  bool turns_right = false;
  // A ring that always turns one way reverses its direction along x twice each time that it goes
  // round. A convex ring goes round once, and a pentagram twice.
  std::size_t reversals = 0;
  V2 before = vertices[size - 1];
  V2 corner = vertices[0];
  for (std::size_t i = 1; i <= size; ++i) {
    const V2 after = vertices[i < size ? i : 0];
    if (formula::equal(after, corner)) continue;
    // A negative sign is a left turn, because the corner is then right of the chord.
    const int turn = exact::sign(polynomial::orientation, before, after, corner);
    turns_left |= turn < 0;
    turns_right |= turn > 0;
    reversals += formula::precedes(before, corner) != formula::precedes(corner, after) ? 1 : 0;
    before = corner;
    corner = after;
  }
  if (!turns_left && !turns_right) return collinear;
  if (turns_left == turns_right || reversals != 2) return {RingForm::other, winding_of(vertices)};
  return {RingForm::convex, turns_left ? Winding::counter_clockwise : Winding::clockwise};
}

Box ring_bounds(const RingsView& rings, std::size_t ring) {
  const Ring vertices(rings, ring);
  Box box = empty_box;
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    if (formula::all_finite(vertices[i]))
      box = {formula::lower(box.low, vertices[i]), formula::upper(box.high, vertices[i])};
  }
  return box;
}

}  // namespace sameside::reference
