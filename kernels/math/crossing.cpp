#include "math/crossing.hpp"

#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"

namespace sameside::math {

Crossing crossing_at_height(V2 tail, V2 head, V2 p) {
  const int side = exact::sign(polynomial::orientation, tail, head, p);
  const int rise = (head.y > p.y ? 1 : 0) - (tail.y > p.y ? 1 : 0);
  const bool within_x = p.x >= min(tail.x, head.x) && p.x <= max(tail.x, head.x);
  return {side == rise ? rise : 0, side == 0 && within_x};
}

}  // namespace sameside::math
