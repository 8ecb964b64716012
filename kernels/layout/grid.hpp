// The mapping from coordinates to cells, which the build and every query share.
#pragma once

#include <cstdint>

#include "base/inline.hpp"
#include "base/vec.hpp"

namespace sameside {

/// One axis of a grid, cut into equal slots. A slot is a column, or a row. The first and the last
/// slot are the *rim*, which also takes all that is past either end, and NaN.
///
/// A coordinate is scaled to slots and has `bias` added. For a double from `bias` up to twice that,
/// the high 32 bits then count whole slots and the low 32 bits are the fraction of a slot, so no
/// conversion is needed. `scale` is a power of two, so this rounds once, fused or not, and is
/// monotone. `shift` is a whole number.
struct GridAxis {
  static constexpr double bias = 0x1p20;
  /// The high 32 bits of `bias`.
  static constexpr std::int32_t bias_word = 0x41300000;

  double scale;
  double shift;
  std::int32_t last_slot;

  /// How far along the axis a coordinate is, in slots.
  [[nodiscard]] SAMESIDE_INLINE double position(double coordinate) const {
    return (coordinate * scale + shift) - bias;
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t slot(double coordinate) const {
    const auto word = static_cast<std::int32_t>(bits(coordinate) >> 32);
    const std::int32_t whole = (word > bias_word ? word : bias_word) - bias_word;
    return whole < last_slot ? whole : last_slot;
  }
  /// Where a coordinate is in its slot, in units of 2^-32. It means nothing in the rim.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t fraction(double coordinate) const {
    return static_cast<std::uint32_t>(bits(coordinate));
  }

 private:
  [[nodiscard]] SAMESIDE_INLINE std::uint64_t bits(double coordinate) const {
    return __builtin_bit_cast(std::uint64_t, coordinate * scale + shift);
  }
};

/// Where a point is in its cell: 16 bits of x above 16 bits of y, from fractions of 32 bits. It
/// takes words, or vectors of them.
template <class Word>
SAMESIDE_INLINE Word offset_in_cell(Word x_fraction, Word y_fraction) {
  return (x_fraction & Word(0xffff0000)) | y_fraction >> 16;
}

/// A table of cells with axes of its own. Its entries are stored row by row.
struct Grid {
  V2 scale, shift;
  std::uint16_t last_column, last_row;
  std::uint32_t first_entry;

  [[nodiscard]] SAMESIDE_INLINE GridAxis x() const { return {scale.x, shift.x, last_column}; }
  [[nodiscard]] SAMESIDE_INLINE GridAxis y() const { return {scale.y, shift.y, last_row}; }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t columns() const { return last_column + 1U; }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t rows() const { return last_row + 1U; }
  [[nodiscard]] SAMESIDE_INLINE std::uint64_t cell_count() const {
    return std::uint64_t{columns()} * rows();
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t cell_of(V2 p) const {
    return y().slot(p.y) * columns() + x().slot(p.x);
  }
};

}  // namespace sameside
