// The region code of one point. Out of line, so that SIMD kernels can hand over a hard one.
#pragma once

#include <cstdint>

#include "core/cell_index.hpp"
#include "core/crop_query.hpp"
#include "core/rings_view.hpp"
#include "core/set_index.hpp"
#include "core/vec.hpp"

namespace sameside::scalar {

/// The reference: every edge is tested.
std::uint8_t locate_point(const RingsView& rings, Vec2<double> p);
std::uint8_t locate_point(const CellIndex& index, Vec2<double> p);
/// The reference, for one polygon of a set.
std::uint8_t locate_point(const SetView& set, std::uint32_t polygon, Vec2<double> p);
std::uint8_t locate_point(const DiscView& disc, Vec2<double> p);

}  // namespace sameside::scalar
