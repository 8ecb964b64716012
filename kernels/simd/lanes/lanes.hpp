// The vector types that kernels use: xsimd's, or plain C++ for `scalar`, cut down to what behaves
// alike in every version and on every instruction set. SAMESIDE_ISA names the set being compiled.
//
// A *word* is a 32-bit unsigned integer, and a *step* is 16 elements. Each set's own header
// supplies these in the namespace `native`:
//   NodeBatch                     the widest batch of at most eight floats
//   basic::abs, sqrt, min, max, select, all   as in xsimd
//   multiply_add(a, b, c)         a * b + c, fused if `has_fma`. xsimd 8.1 does not fuse on AVX-512
//   bits(mask)                    an integer whose bit i is lane i of the mask
//   sign_bits(doubles)            an integer whose bit i is the sign bit of lane i
//   from_bits(set)                the mask of doubles whose `bits` are those
//   least_lane(doubles)           the minimum, in every lane. No lane may be NaN
//   spread(mask)                  lanes of all ones or all zeros
//   widen(from)                   loads floats as doubles
//   narrow(doubles, to)           stores doubles as floats, and turns -0 into 0
//   load_halves(low, high)        four doubles from each address. Only with SAMESIDE_HAS_HALVES
//   broadcast_halves(low, high)   four copies of each double. Only with that too
//   load_record_ends<Fields>      a quicker `load_record_ends`, or else declared `= delete`
//   stream(doubles, to)           stores past the caches, at a multiple of 16 bytes. Not for scalar
//   end_streaming()               orders those stores before any that follow. Not for scalar
//   truncate(floats), (low, high) converts small numbers to words, toward zero
//   high_words(low, high)         the upper half of each double of two vectors, in any order
//   low_words(low, high)          the lower halves, in that same order
//   in_order(words)               puts words from those two into the order of their doubles
//   times(words, factor)          the lower 32 bits of the products
//   pack(words, set)              the lanes whose bits are set, in order, and then any lanes
//   look_up_bytes(table, at, to)  to[k] = table[at[k]] for a step. It may read 3 bytes past each
//   gather_bytes(table, at, to)   the same, by a gather. On AVX2 it wins only on uncached points
//   load_bytes(from)              loads bytes as words
//   store_bytes(words, to)        stores a step of words as bytes. Each is from -128 to 127
//   marked_bits(bytes)            for a step: bit i is set if `bytes[i]` has the bit worth 2
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "base/block.hpp"
#include "base/inline.hpp"
#include "base/numbers.hpp"
#include "base/vec.hpp"
#include SAMESIDE_ISA_HEADER

namespace sameside::SAMESIDE_ISA {

using native::Words;

/// How many vectors of words make a step.
inline constexpr std::size_t words_per_step = block_step / Words::size;

SAMESIDE_INLINE bool any_bit(Words words) { return !native::basic::all(words == Words(0)); }

/// Lane k is `table[at[k]]`.
template <class Entry, class Index>
SAMESIDE_INLINE Words look_up(const Entry* table, const Index* at) {
  using Vector = std::uint32_t __attribute__((vector_size(sizeof(Words))));
  return [=]<std::size_t... K>(std::index_sequence<K...>) SAMESIDE_INLINE_LAMBDA {
    return __builtin_bit_cast(Words, Vector{static_cast<std::uint32_t>(table[at[K]])...});
  }
  (std::make_index_sequence<Words::size>{});
}

template <class T, class Batch = native::Batch<T>>
struct Mask {
  using Bools = decltype(std::declval<Batch>() < std::declval<Batch>());

  Bools raw;

  SAMESIDE_INLINE static Mask none() { return {Bools(false)}; }

  SAMESIDE_INLINE friend Mask operator&(Mask a, Mask b) { return {a.raw & b.raw}; }
  SAMESIDE_INLINE friend Mask operator|(Mask a, Mask b) { return {a.raw | b.raw}; }
  SAMESIDE_INLINE friend Mask operator~(Mask a) { return {~a.raw}; }
  // xsimd 8.1 gets ^ wrong on AVX-512, and != on SSE2.
  SAMESIDE_INLINE friend Mask operator^(Mask a, Mask b) { return (a | b) & ~(a & b); }

  /// For formulas that also take plain bools.
  SAMESIDE_INLINE friend Mask both(Mask a, Mask b) { return a & b; }
  SAMESIDE_INLINE friend Mask either(Mask a, Mask b) { return a | b; }

  SAMESIDE_INLINE friend unsigned bits(Mask a) { return native::bits(a.raw); }
  SAMESIDE_INLINE friend bool any(Mask a) { return bits(a) != 0; }
  SAMESIDE_INLINE friend bool all(Mask a) { return bits(a) == (1U << Batch::size) - 1; }
};

template <class T, class Batch = native::Batch<T>>
struct Lanes {
  using Scalar = T;
  static constexpr std::size_t size = Batch::size;

  Batch raw;

  Lanes() = default;
  SAMESIDE_INLINE Lanes(Batch batch) : raw(batch) {}
  SAMESIDE_INLINE Lanes(T value) : raw(value) {}

  /// From an array of T, or of float into double lanes.
  template <class Stored>
  SAMESIDE_INLINE static Lanes load(const Stored* from) {
    if constexpr (std::is_same_v<Stored, T>) {
      return Batch::load_unaligned(from);
    } else {
      return native::widen(from);
    }
  }
  /// Lane k is `value_of(k)`.
  template <class ValueOf>
  SAMESIDE_INLINE static Lanes collect(ValueOf value_of) {
    return [&]<std::size_t... K>(std::index_sequence<K...>) SAMESIDE_INLINE_LAMBDA {
      return Batch(decltype(raw.data){static_cast<T>(value_of(K))...});
    }
    (std::make_index_sequence<size>{});
  }
  SAMESIDE_INLINE void store(T* to) const { raw.store_unaligned(to); }
  /// Rounds to the stored type, and then turns -0 into 0.
  template <class Stored>
  SAMESIDE_INLINE void store_result(Stored* to) const {
    if constexpr (std::is_same_v<Stored, T>) {
      (*this + T(0)).store(to);
    } else {
      native::narrow(raw, to);
    }
  }

  SAMESIDE_INLINE friend Lanes operator+(Lanes a, Lanes b) { return a.raw + b.raw; }
  SAMESIDE_INLINE friend Lanes operator-(Lanes a, Lanes b) { return a.raw - b.raw; }
  SAMESIDE_INLINE friend Lanes operator*(Lanes a, Lanes b) { return a.raw * b.raw; }
  SAMESIDE_INLINE friend Lanes operator/(Lanes a, Lanes b) { return a.raw / b.raw; }
  SAMESIDE_INLINE friend Lanes operator-(Lanes a) { return a ^ Lanes(T(-0.0)); }
  SAMESIDE_INLINE friend Lanes abs(Lanes a) { return native::basic::abs(a.raw); }
  SAMESIDE_INLINE friend Lanes sqrt(Lanes a) { return native::basic::sqrt(a.raw); }
  /// Which operand a NaN or a pair of zeros gives differs between sets and versions.
  SAMESIDE_INLINE friend Lanes min(Lanes a, Lanes b) { return native::basic::min(a.raw, b.raw); }
  SAMESIDE_INLINE friend Lanes max(Lanes a, Lanes b) { return native::basic::max(a.raw, b.raw); }

  /// These work on the bits of the numbers.
  SAMESIDE_INLINE friend Lanes operator&(Lanes a, Lanes b) { return a.raw & b.raw; }
  SAMESIDE_INLINE friend Lanes operator|(Lanes a, Lanes b) { return a.raw | b.raw; }
  SAMESIDE_INLINE friend Lanes operator^(Lanes a, Lanes b) { return a.raw ^ b.raw; }

  /// All false for NaN.
  SAMESIDE_INLINE friend Mask<T, Batch> operator<(Lanes a, Lanes b) { return {a.raw < b.raw}; }
  SAMESIDE_INLINE friend Mask<T, Batch> operator<=(Lanes a, Lanes b) { return {a.raw <= b.raw}; }
  SAMESIDE_INLINE friend Mask<T, Batch> operator>(Lanes a, Lanes b) { return b < a; }
  SAMESIDE_INLINE friend Mask<T, Batch> operator>=(Lanes a, Lanes b) { return b <= a; }
  SAMESIDE_INLINE friend Mask<T, Batch> operator==(Lanes a, Lanes b) { return {a.raw == b.raw}; }
  SAMESIDE_INLINE friend Mask<T, Batch> is_finite(Lanes a) {
    return abs(a) < static_cast<T>(infinity);
  }

  SAMESIDE_INLINE friend Lanes select(Mask<T, Batch> mask, Lanes set, Lanes clear) {
    return native::basic::select(mask.raw, set.raw, clear.raw);
  }

  /// a * b + c, rounded once or twice as the set has it: for filters, never for constructions.
  SAMESIDE_INLINE friend Lanes multiply_add(Lanes a, Lanes b, Lanes c) {
    return native::multiply_add(a.raw, b.raw, c.raw);
  }
};

using Doubles = Lanes<double>;
using Points = Vec2<Doubles>;
/// For the children of a node, or the items of a leaf, in space.
using NodeFloats = Lanes<float, native::NodeBatch>;
using NodeMask = Mask<float, native::NodeBatch>;

template <class T>
SAMESIDE_INLINE Points load_points(const T* x, const T* y) {
  return {Doubles::load(x), Doubles::load(y)};
}

/// The same point in every lane.
SAMESIDE_INLINE Points broadcast(V2 p) { return {p.x, p.y}; }

/// Loads the first and the last field of one record a lane. A record has two fields or three.
template <std::size_t Fields, class T>
SAMESIDE_INLINE Vec2<Doubles> load_record_ends(const T* from) {
  Vec2<Doubles> ends;
  if constexpr (requires { native::load_record_ends<Fields>(from, ends.x.raw, ends.y.raw); }) {
    native::load_record_ends<Fields>(from, ends.x.raw, ends.y.raw);
  } else {
    const auto field = [](const T* first) SAMESIDE_INLINE_LAMBDA {
      return Doubles::collect([=](std::size_t k)
                                  SAMESIDE_INLINE_LAMBDA { return first[k * Fields]; });
    };
    ends = {field(from), field(from + Fields - 1)};
  }
  return ends;
}

/// Every bit set in the lanes of the mask, and none in the others.
template <class T>
SAMESIDE_INLINE Lanes<T> as_lanes(Mask<T> mask) {
  return native::spread(mask.raw);
}

/// Bit i is the sign bit of lane i.
SAMESIDE_INLINE unsigned sign_bits(Doubles values) { return native::sign_bits(values.raw); }

template <class T>
SAMESIDE_INLINE Lanes<T> value_or_zero(Mask<T> mask, T value) {
  return as_lanes(mask) & value;
}

using sameside::product_error;

/// One instruction in place of the many in base/numbers.hpp, and the same result.
template <class T>
requires native::has_fma SAMESIDE_INLINE Lanes<T> product_error(const Lanes<T>& a,
                                                                const Lanes<T>& b,
                                                                const Lanes<T>& product) {
  return multiply_add(a, b, -product);
}

/// Stores a step's small whole numbers as bytes.
template <class T>
SAMESIDE_INLINE void store_codes(const Lanes<T>* codes, std::uint8_t* to) {
  Words words[words_per_step];
  for (std::size_t i = 0; i < words_per_step; ++i) {
    if constexpr (std::is_same_v<T, float>) {
      words[i] = native::truncate(codes[i].raw);
    } else {
      words[i] = native::truncate(codes[2 * i].raw, codes[2 * i + 1].raw);
    }
  }
  native::store_bytes(words, to);
}

}  // namespace sameside::SAMESIDE_ISA
