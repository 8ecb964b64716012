// Measures of one ring, whose vertices need not be finite.
#pragma once

#include <cstddef>

#include "base/ring_class.hpp"
#include "base/rings_view.hpp"

namespace sameside::reference {

/// The signed area, or NaN if a vertex is not finite.
double ring_area(const RingsView& rings, std::size_t ring);
RingClass ring_class(const RingsView& rings, std::size_t ring);
/// The box of the finite vertices.
Box ring_bounds(const RingsView& rings, std::size_t ring);

}  // namespace sameside::reference
