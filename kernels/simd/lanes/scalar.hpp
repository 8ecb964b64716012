// The lanes of the `scalar` instruction set, in plain C++: one double, or two floats or words.
// lanes.hpp describes each operation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "base/inline.hpp"
#include "base/numbers.hpp"

namespace sameside::scalar::native {

template <class T>
inline constexpr std::size_t lanes_of = sizeof(T) == sizeof(double) ? 1 : 2;

/// Makes a vector or a mask whose lane k is `value_of(k)`.
template <class Result, class ValueOf>
SAMESIDE_INLINE Result by_lane(ValueOf value_of) {
  Result result;
  result.data.lane[0] = value_of(0);
  if constexpr (Result::size == 2) result.data.lane[1] = value_of(1);
  return result;
}
#define SAMESIDE_BY_LANE(Result, ...)                 \
  by_lane<Result>([&]([[maybe_unused]] std::size_t k) \
                      SAMESIDE_INLINE_LAMBDA { return __VA_ARGS__; })

template <class T>
struct Bools {
  static constexpr std::size_t size = lanes_of<T>;
  struct {
    bool lane[size];
  } data;

  Bools() = default;
  SAMESIDE_INLINE explicit Bools(bool value) : Bools(SAMESIDE_BY_LANE(Bools, value)) {}
  SAMESIDE_INLINE bool operator[](std::size_t k) const { return data.lane[k]; }

  SAMESIDE_INLINE Bools operator&(Bools b) const {
    return SAMESIDE_BY_LANE(Bools, (*this)[k] && b[k]);
  }
  SAMESIDE_INLINE Bools operator|(Bools b) const {
    return SAMESIDE_BY_LANE(Bools, (*this)[k] || b[k]);
  }
  SAMESIDE_INLINE Bools operator~() const { return SAMESIDE_BY_LANE(Bools, !(*this)[k]); }
};

template <class T>
struct Batch {
  static constexpr std::size_t size = lanes_of<T>;
  using Bits = std::conditional_t<size == 1, std::uint64_t, std::uint32_t>;
  struct Register {
    T lane[size];
  } data;

  Batch() = default;
  SAMESIDE_INLINE Batch(T value) : Batch(SAMESIDE_BY_LANE(Batch, value)) {}
  SAMESIDE_INLINE explicit Batch(Register lanes) : data(lanes) {}
  SAMESIDE_INLINE T operator[](std::size_t k) const { return data.lane[k]; }
  [[nodiscard]] SAMESIDE_INLINE Bits bits(std::size_t k) const {
    return __builtin_bit_cast(Bits, data.lane[k]);
  }

  SAMESIDE_INLINE static Batch load_unaligned(const T* from) {
    Batch loaded;
    __builtin_memcpy(loaded.data.lane, from, sizeof(T));
    if constexpr (size == 2) __builtin_memcpy(loaded.data.lane + 1, from + 1, sizeof(T));
    return loaded;
  }
  SAMESIDE_INLINE void store_unaligned(T* to) const {
    __builtin_memcpy(to, data.lane, sizeof(T));
    if constexpr (size == 2) __builtin_memcpy(to + 1, data.lane + 1, sizeof(T));
  }

#define SAMESIDE_OPERATOR(Result, op)                           \
  SAMESIDE_INLINE friend Result operator op(Batch a, Batch b) { \
    return SAMESIDE_BY_LANE(Result, a[k] op b[k]);              \
  }
#define SAMESIDE_BIT_OPERATOR(op)                                                              \
  SAMESIDE_INLINE friend Batch operator op(Batch a, Batch b) {                                 \
    return SAMESIDE_BY_LANE(Batch,                                                             \
                            __builtin_bit_cast(T, static_cast<Bits>(a.bits(k) op b.bits(k)))); \
  }
  SAMESIDE_OPERATOR(Batch, +)
  SAMESIDE_OPERATOR(Batch, -)
  SAMESIDE_OPERATOR(Batch, *)
  SAMESIDE_OPERATOR(Batch, /)
  SAMESIDE_OPERATOR(Bools<T>, <)
  SAMESIDE_OPERATOR(Bools<T>, <=)
  SAMESIDE_OPERATOR(Bools<T>, ==)
  SAMESIDE_BIT_OPERATOR(&)
  SAMESIDE_BIT_OPERATOR(|)
  SAMESIDE_BIT_OPERATOR(^)
  SAMESIDE_BIT_OPERATOR(<<)
  SAMESIDE_BIT_OPERATOR(>>)
#undef SAMESIDE_OPERATOR
#undef SAMESIDE_BIT_OPERATOR
};

using Words = Batch<std::uint32_t>;
using NodeBatch = Batch<float>;

SAMESIDE_INLINE Words operator~(Words words) { return words ^ Words(UINT32_MAX); }

template <class T>
SAMESIDE_INLINE unsigned bits(Bools<T> mask) {
  return (mask[0] ? 1U : 0U) | (mask.size == 2 && mask[mask.size - 1] ? 2U : 0U);
}

/// What the other instruction sets take from xsimd.
namespace basic {
SAMESIDE_INLINE Batch<double> abs(Batch<double> a) { return __builtin_fabs(a[0]); }
SAMESIDE_INLINE Batch<float> abs(Batch<float> a) {
  return SAMESIDE_BY_LANE(Batch<float>, __builtin_fabsf(a[k]));
}
SAMESIDE_INLINE Batch<double> sqrt(Batch<double> a) { return __builtin_sqrt(a[0]); }
SAMESIDE_INLINE Batch<float> sqrt(Batch<float> a) {
  return SAMESIDE_BY_LANE(Batch<float>, __builtin_sqrtf(a[k]));
}
template <class T>
SAMESIDE_INLINE Batch<T> select(Bools<T> mask, Batch<T> set, Batch<T> clear) {
  return SAMESIDE_BY_LANE(Batch<T>, mask[k] ? set[k] : clear[k]);
}
template <class T>
SAMESIDE_INLINE Batch<T> min(Batch<T> a, Batch<T> b) {
  return SAMESIDE_BY_LANE(Batch<T>, a[k] < b[k] ? a[k] : b[k]);
}
template <class T>
SAMESIDE_INLINE Batch<T> max(Batch<T> a, Batch<T> b) {
  return SAMESIDE_BY_LANE(Batch<T>, a[k] > b[k] ? a[k] : b[k]);
}
SAMESIDE_INLINE bool all(Bools<std::uint32_t> mask) { return mask[0] && mask[1]; }
}  // namespace basic

inline constexpr bool has_fma = false;

template <class T>
SAMESIDE_INLINE Batch<T> multiply_add(Batch<T> a, Batch<T> b, Batch<T> c) {
  return a * b + c;
}

SAMESIDE_INLINE unsigned sign_bits(Batch<double> values) { return values.bits(0) >> 63; }

template <class T>
SAMESIDE_INLINE Batch<T> spread(Bools<T> mask) {
  using Bits = typename Batch<T>::Bits;
  return SAMESIDE_BY_LANE(Batch<T>, __builtin_bit_cast(T, Bits{0} - Bits{mask[k]}));
}

SAMESIDE_INLINE Bools<double> from_bits(unsigned set) { return Bools<double>((set & 1) != 0); }
SAMESIDE_INLINE Batch<double> least_lane(Batch<double> values) { return values; }

SAMESIDE_INLINE Batch<double> widen(const float* from) { return double{*from}; }
SAMESIDE_INLINE void narrow(Batch<double> values, float* to) {
  *to = static_cast<float>(values[0]) + 0.0F;
}

template <std::size_t Fields>
void load_record_ends() = delete;

SAMESIDE_INLINE Words truncate(Batch<float> values) {
  return SAMESIDE_BY_LANE(Words, static_cast<std::int32_t>(values[k]));
}
SAMESIDE_INLINE Words truncate(Batch<double> low, Batch<double> high) {
  return SAMESIDE_BY_LANE(Words, static_cast<std::int32_t>(k == 0 ? low[0] : high[0]));
}

SAMESIDE_INLINE Words times(Words words, std::uint32_t factor) { return words * Words(factor); }

SAMESIDE_INLINE Words pack(Words words, unsigned set) {
  return SAMESIDE_BY_LANE(Words, k == 0 && (set & 1) != 0 ? words[0] : words[1]);
}

SAMESIDE_INLINE Words high_words(Batch<double> low, Batch<double> high) {
  return SAMESIDE_BY_LANE(Words, (k == 0 ? low : high).bits(0) >> 32);
}
SAMESIDE_INLINE Words low_words(Batch<double> low, Batch<double> high) {
  return SAMESIDE_BY_LANE(Words, (k == 0 ? low : high).bits(0) & UINT32_MAX);
}
SAMESIDE_INLINE Words in_order(Words words) { return words; }

SAMESIDE_INLINE void look_up_bytes(const std::uint8_t* table, const std::uint32_t* at,
                                   std::uint8_t* to) {
  for (int k = 0; k < 16; ++k) to[k] = table[at[k]];
}
SAMESIDE_INLINE void gather_bytes(const std::uint8_t* table, const std::uint32_t* at,
                                  std::uint8_t* to) {
  look_up_bytes(table, at, to);
}

SAMESIDE_INLINE Words load_bytes(const std::uint8_t* from) {
  return SAMESIDE_BY_LANE(Words, from[k]);
}
SAMESIDE_INLINE void store_bytes(const Words* words, std::uint8_t* to) {
  for (int k = 0; k < 16; ++k) to[k] = static_cast<std::uint8_t>(words[k / 2][k % 2]);
}

SAMESIDE_INLINE unsigned marked_bits(const std::uint8_t* bytes) {
  std::uint64_t halves[2];
  __builtin_memcpy(halves, bytes, sizeof(halves));
  constexpr std::uint64_t low_bits = 0x0101010101010101;
  return pack_low_bits(halves[0] >> 1 & low_bits) | pack_low_bits(halves[1] >> 1 & low_bits) << 8;
}

#undef SAMESIDE_BY_LANE

}  // namespace sameside::scalar::native
