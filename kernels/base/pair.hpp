// A point as the compiler's own vector, so that scalar code can work on both axes at once. A
// comparison of two gives a mask for `?:`.
#pragma once

#include "base/inline.hpp"
#include "base/vec.hpp"

namespace sameside {

using Pair = double __attribute__((vector_size(16)));

SAMESIDE_INLINE Pair as_pair(V2 p) { return Pair{p.x, p.y}; }
SAMESIDE_INLINE V2 as_point(Pair p) { return {p[0], p[1]}; }

SAMESIDE_INLINE Pair min(Pair a, Pair b) { return a < b ? a : b; }
SAMESIDE_INLINE Pair max(Pair a, Pair b) { return a > b ? a : b; }
SAMESIDE_INLINE Pair abs(Pair a) { return max(a, -a); }

}  // namespace sameside
