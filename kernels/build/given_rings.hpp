// Reading a caller's rings in place.
#pragma once

#include <cstddef>

#include "base/rings_view.hpp"
#include "sameside/rings.hpp"

namespace sameside::build {

/// How many pieces a list is cut into by these offsets.
inline std::size_t piece_count(const Offsets& offsets) {
  return offsets.size() == 0 ? 0 : offsets.size() - 1;
}

/// For rings whose sizes and offsets are sound. It leaves `box` and `fits_float` unset.
RingsView view_of(const Rings& rings) noexcept;

/// Sets those two, in the standard floating-point mode. Returns the number of the first vertex that
/// is not finite, or `vertex_count` if they all are.
std::size_t measure_vertices(RingsView& view) noexcept;

}  // namespace sameside::build
