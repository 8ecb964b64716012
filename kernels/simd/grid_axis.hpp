// layout/grid.hpp across lanes.
#pragma once

#include <cstdint>

#include "layout/grid.hpp"
#include "simd/lanes/integers.hpp"

namespace sameside::SAMESIDE_ISA {

/// Where two vectors of coordinates lie on an axis. The results fill one vector of words, which
/// `native::in_order` puts into the order of the coordinates.
class AxisPositions {
 public:
  SAMESIDE_INLINE AxisPositions(const GridAxis& axis, Doubles low, Doubles high)
      : low_(multiply_add(low, Doubles(axis.scale), Doubles(axis.shift))),
        high_(multiply_add(high, Doubles(axis.scale), Doubles(axis.shift))),
        last_word_(GridAxis::bias_word + axis.last_slot) {}
  template <class T>
  SAMESIDE_INLINE AxisPositions(const GridAxis& axis, const T* coordinates)
      : AxisPositions(axis, Doubles::load(coordinates),
                      Doubles::load(coordinates + Doubles::size)) {}

  /// Each slot, plus `GridAxis::bias_word`.
  [[nodiscard]] SAMESIDE_INLINE Words biased_slots() const {
    Ints words = as_ints(native::high_words(low_.raw, high_.raw));
    words = words > GridAxis::bias_word ? words : GridAxis::bias_word;
    return as_words(words < last_word_ ? words : last_word_);
  }
  [[nodiscard]] SAMESIDE_INLINE Words fractions() const {
    return native::low_words(low_.raw, high_.raw);
  }

 private:
  Doubles low_, high_;
  std::int32_t last_word_;
};

/// `Grid::cell_of` across lanes, in the order of the coordinates.
SAMESIDE_INLINE Words cells_of(const Grid& grid, const AxisPositions& x, const AxisPositions& y) {
  // The sums wrap round, so both biases can be taken off at once.
  const Words biases(std::uint32_t{GridAxis::bias_word} * (grid.columns() + 1));
  return native::in_order(native::times(y.biased_slots(), grid.columns()) + x.biased_slots() -
                          biases);
}

}  // namespace sameside::SAMESIDE_ISA
