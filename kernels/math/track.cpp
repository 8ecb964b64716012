#include "math/track.hpp"

#include "base/numbers.hpp"
#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"
#include "math/formulas/points.hpp"

namespace sameside::math {
namespace {

/// The difference of two crossings' times, multiplied by both their denominators.
SAMESIDE_POLYNOMIAL(time_difference, const auto& start, const auto& end, const auto& a,
                    const auto& b, const auto& c, const auto& d) {
  return polynomial::side(a, b, start) * polynomial::turn(start, end, c, d) -
         polynomial::side(c, d, start) * polynomial::turn(start, end, a, b);
};

/// 1 if `p + shift * (e, e^2)` is left of the line from a to b, and -1 if it is right of it.
int shifted_side(V2 a, V2 b, V2 p, int shift) {
  if (const int side = exact::sign(polynomial::side, a, b, p); side != 0) return side;
  return (a.y != b.y ? a.y > b.y : a.x < b.x) ? shift : -shift;
}

}  // namespace

TrackCrossing crossing_of(const Track& track, V2 tail, V2 head) {
  const int winding = shifted_side(track.start, track.end, tail, -1);
  if (winding == shifted_side(track.start, track.end, head, -1)) return {0, 0};
  if (shifted_side(tail, head, track.start, 1) == winding) return {winding, -1};
  return {winding, shifted_side(tail, head, track.end, 1) == winding ? 0 : 1};
}

double time_to_cross(const Track& track, V2 tail, V2 head) {
  if (exact::sign(polynomial::side, tail, head, track.end) == 0) return 1;
  const double t = exact::ratio(exact::term(polynomial::side, tail, head, track.start),
                                exact::term(polynomial::turn, track.start, track.end, tail, head));
  return min(max(t, 0), 1);
}

int compare_crossings(const Track& track, V2 a, V2 b, V2 c, V2 d) {
  using formula::equal;
  // Neighbours share their borders, and that tie is slow to prove.
  if ((equal(a, d) && equal(b, c)) || (equal(a, c) && equal(b, d))) return 0;
  return exact::sign(time_difference, track.start, track.end, a, b, c, d) *
         exact::sign(polynomial::turn, track.start, track.end, a, b) *
         exact::sign(polynomial::turn, track.start, track.end, c, d);
}

}  // namespace sameside::math
