// The region code of one point. Out of line, so that SIMD kernels can hand over a hard one.
#pragma once

#include <cstdint>

#include "core/cell_index.hpp"
#include "core/rings_view.hpp"
#include "core/vec.hpp"

namespace sameside::scalar {

/// The reference: every edge is tested.
std::uint8_t locate_point(const RingsView& rings, Vec2<double> p);
std::uint8_t locate_point(const CellIndex& index, Vec2<double> p);

}  // namespace sameside::scalar
