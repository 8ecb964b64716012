// One axis of a grid, cut into equal slots. A slot is a column, or a row.
#pragma once

#include <cstdint>

#include "base/inline.hpp"

namespace sameside {

/// A coordinate is scaled to slots and has `bias` added. For a double from `bias` up to twice that,
/// the high 32 bits then count whole slots and the low 32 bits are the fraction of a slot, so no
/// conversion is needed. Any other double, NaN included, has high bits outside that range.
///
/// `scale` is a power of two, so `biased` rounds once, fused or not. It is monotone, and the build
/// and every query use it, so a lower slot always means a lower coordinate.
struct GridAxis {
  static constexpr double bias = 0x1p20;
  /// The high 32 bits of `bias`.
  static constexpr std::uint32_t bias_word = 0x41300000;

  double scale;
  double shift;
  /// The last slot, below 2^20. No vertex is in it; it takes all that is past either end, and NaN.
  std::uint32_t outer_slot;

  [[nodiscard]] SAMESIDE_INLINE double biased(double coordinate) const {
    return coordinate * scale + shift;
  }
  /// How far along the axis a coordinate is, in slots. Its error is at most 2^-33 of a slot.
  [[nodiscard]] SAMESIDE_INLINE double position(double coordinate) const {
    return biased(coordinate) - bias;
  }
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t slot(double coordinate) const {
    const std::uint32_t whole = static_cast<std::uint32_t>(bits(coordinate) >> 32) - bias_word;
    return whole < outer_slot ? whole : outer_slot;
  }
  /// Which of the 2^`depth` equal parts of its slot a coordinate is in.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t part(double coordinate, std::uint32_t depth) const {
    return static_cast<std::uint32_t>((bits(coordinate) & UINT32_MAX) >> (32 - depth));
  }
  /// About the coordinate that has this position.
  [[nodiscard]] SAMESIDE_INLINE double coordinate_at(double position) const {
    return (position + bias - shift) / scale;
  }

 private:
  [[nodiscard]] SAMESIDE_INLINE std::uint64_t bits(double coordinate) const {
    return __builtin_bit_cast(std::uint64_t, biased(coordinate));
  }
};

}  // namespace sameside
