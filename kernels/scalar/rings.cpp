#include "scalar/rings.hpp"

#include "core/ring_code.hpp"
#include "exact/polynomials.hpp"
#include "exact/sign.hpp"
#include "formulas/area.hpp"
#include "formulas/points.hpp"
#include "scalar/any_magnitude.hpp"

namespace sameside::scalar {
namespace {

class Ring {
 public:
  Ring(const RingsView& rings, std::size_t ring)
      : rings_(rings), start_(rings.ring_start(ring)), size_(rings.ring_start(ring + 1) - start_) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  V2 operator[](std::size_t index) const { return rings_.vertex(start_ + index); }

  [[nodiscard]] bool is_finite() const {
    for (std::size_t i = 0; i < size_; ++i) {
      if (!all_finite((*this)[i])) return false;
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

std::uint8_t winding_code(const Ring& ring) {
  const formula::AreaEstimate area = estimate_area(ring);
  const double sign =
      area.is_certain(ring.size()) ? area.doubled : exact_doubled_area(ring).header.sign;
  if (sign == 0) return 0;
  return sign > 0 ? ring_code::counter_clockwise : ring_code::clockwise;
}

}  // namespace

Constructed<1> measure_ring(const RingsView& rings, std::size_t ring) {
  const Ring vertices(rings, ring);
  const formula::AreaEstimate area = estimate_area(vertices);
  if (area.is_certain(vertices.size())) return {{}, area.doubled / 2};
  if (!vertices.is_finite()) return NoCode{};
  return {{}, exact::wide_ratio(exact_doubled_area(vertices).view(), exact::to_wide(2).view())};
}

Answer<std::uint8_t> classify_ring(const RingsView& rings, std::size_t ring) {
  const Ring vertices(rings, ring);
  if (!vertices.is_finite()) return ring_code::non_finite;
  std::size_t size = vertices.size();
  while (size > 1 && formula::equal(vertices[size - 1], vertices[0])) --size;
  if (size < 3) return ring_code::flat;

  bool turns_left = false;
  bool turns_right = false;
  // A ring that turns one way goes back and forth once for each time that it goes round.
  std::size_t reversals = 0;
  V2 before = vertices[size - 1];
  V2 corner = vertices[0];
  for (std::size_t i = 1; i <= size; ++i) {
    const V2 after = vertices[i < size ? i : 0];
    if (formula::equal(after, corner)) continue;
    const int turn = exact::sign(polynomial::orientation, before, after, corner);
    turns_left |= turn < 0;
    turns_right |= turn > 0;
    reversals += formula::precedes(before, corner) != formula::precedes(corner, after) ? 1 : 0;
    before = corner;
    corner = after;
  }
  if (!turns_left && !turns_right) return ring_code::flat;
  if (turns_left == turns_right || reversals != 2) return winding_code(vertices);
  return ring_code::convex | (turns_left ? ring_code::counter_clockwise : ring_code::clockwise);
}

Constructed<4> bound_ring(const RingsView& rings, std::size_t ring) {
  const Ring vertices(rings, ring);
  V2 low{infinity, infinity};
  V2 high{-infinity, -infinity};
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    if (!all_finite(vertices[i])) continue;
    low = formula::lower(low, vertices[i]);
    high = formula::upper(high, vertices[i]);
  }
  return {{}, low, high};
}

}  // namespace sameside::scalar
