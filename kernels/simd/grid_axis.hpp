// layout/grid_axis.hpp across lanes.
#pragma once

#include <cstdint>

#include "layout/grid_axis.hpp"
#include "simd/lanes/lanes.hpp"

namespace sameside::SAMESIDE_ISA {

/// Where two vectors of coordinates lie on an axis. The results fill one vector of words, which
/// `native::in_order` puts into the order of the coordinates.
class AxisPositions {
 public:
  SAMESIDE_INLINE AxisPositions(const GridAxis& axis, Doubles low, Doubles high)
      : low_(multiply_add(low, Doubles(axis.scale), Doubles(axis.shift))),
        high_(multiply_add(high, Doubles(axis.scale), Doubles(axis.shift))),
        outer_slot_(axis.outer_slot) {}
  template <class T>
  SAMESIDE_INLINE AxisPositions(const GridAxis& axis, const T* coordinates)
      : AxisPositions(axis, Doubles::load(coordinates),
                      Doubles::load(coordinates + Doubles::size)) {}

  [[nodiscard]] SAMESIDE_INLINE Words slots() const {
    const Words whole = native::high_words(low_.raw, high_.raw) - Words(GridAxis::bias_word);
    return native::at_most(whole, Words(outer_slot_));
  }
  [[nodiscard]] SAMESIDE_INLINE Words parts(std::uint32_t depth) const {
    // In two steps, since a depth of 0 would shift by a whole word.
    return native::low_words(low_.raw, high_.raw) >> 1 >> static_cast<std::int32_t>(31 - depth);
  }

 private:
  Doubles low_, high_;
  std::uint32_t outer_slot_;
};

}  // namespace sameside::SAMESIDE_ISA
