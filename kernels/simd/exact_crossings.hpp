// The exact crossing-number test, for the points that a quick pass over the rings left uncertain.
#pragma once

#include <cstddef>

#include "simd/position_list.hpp"
#include "simd/regions.hpp"

namespace sameside::SAMESIDE_ISA {

/// Writes the codes of the first `count` listed points, which are finite.
template <class T>
void locate_exactly(const LocateInRings<T>& call, BlockPositions& listed, std::size_t count);

}  // namespace sameside::SAMESIDE_ISA
