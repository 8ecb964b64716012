// Signed words across the lanes. They are the compiler's own vectors, which have C++'s operators on
// every instruction set. A comparison gives lanes of all ones or all zeros.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "simd/lanes/lanes.hpp"

namespace sameside::SAMESIDE_ISA {

using Ints = std::int32_t __attribute__((vector_size(sizeof(Words))));
using UnsignedInts = std::uint32_t __attribute__((vector_size(sizeof(Words))));

SAMESIDE_INLINE Ints as_ints(Words words) { return __builtin_bit_cast(Ints, words); }
SAMESIDE_INLINE Words as_words(Ints ints) { return __builtin_bit_cast(Words, ints); }

template <class Word>
SAMESIDE_INLINE Ints load_ints(const Word* from) {
  static_assert(sizeof(Word) == sizeof(std::int32_t));
  return as_ints(Words::load_unaligned(reinterpret_cast<const std::uint32_t*>(from)));
}
template <class Word>
SAMESIDE_INLINE void store(Ints ints, Word* to) {
  static_assert(sizeof(Word) == sizeof(std::int32_t));
  as_words(ints).store_unaligned(reinterpret_cast<std::uint32_t*>(to));
}

SAMESIDE_INLINE Ints widen(const std::uint16_t* from) {
  using Shorts = std::uint16_t __attribute__((vector_size(sizeof(Words) / 2)));
  Shorts shorts;
  __builtin_memcpy(&shorts, from, sizeof(shorts));
  return __builtin_convertvector(shorts, Ints);
}

/// Lane k is k.
SAMESIDE_INLINE Ints lane_numbers() {
  return []<std::int32_t... K>(std::integer_sequence<std::int32_t, K...>) SAMESIDE_INLINE_LAMBDA {
    return Ints{K...};
  }
  (std::make_integer_sequence<std::int32_t, Words::size>{});
}

/// These shift in zeros.
SAMESIDE_INLINE Ints shift_left(Ints ints, int count) {
  return __builtin_bit_cast(Ints, __builtin_bit_cast(UnsignedInts, ints) << count);
}
SAMESIDE_INLINE Ints shift_right(Ints ints, int count) {
  return __builtin_bit_cast(Ints, __builtin_bit_cast(UnsignedInts, ints) >> count);
}

/// Multiplies the lanes' upper halves and their lower halves, and keeps 16 bits of each product.
SAMESIDE_INLINE Ints multiply_halves(Ints a, Ints b) {
  using Halves = std::uint16_t __attribute__((vector_size(sizeof(Words))));
  return __builtin_bit_cast(Ints, __builtin_bit_cast(Halves, a) * __builtin_bit_cast(Halves, b));
}

/// Bit k is set if lane k of a comparison is.
SAMESIDE_INLINE unsigned bits_of(Ints mask) {
  constexpr auto one = __builtin_bit_cast(std::int32_t, 1.0F);
  return bits(__builtin_bit_cast(Lanes<float>, mask & one) > 0.0F);
}

/// Stores the lanes whose bits are set, one after another. It may write a whole vector.
template <class Word>
SAMESIDE_INLINE void store_packed(Ints ints, unsigned set, Word* to) {
  store(as_ints(native::pack(as_words(ints), set)), to);
}

}  // namespace sameside::SAMESIDE_ISA
