// What xsimd lacks, or gets wrong in some version, on SSE2. lanes.hpp describes each operation.
#pragma once

#include <emmintrin.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <xsimd/xsimd.hpp>

#include "base/inline.hpp"
#include "simd/lanes/set_bits.hpp"

namespace sameside::sse2::native {

namespace basic = xsimd;
using Arch = xsimd::sse2;
template <class T>
using Batch = xsimd::batch<T, Arch>;
template <class T>
using Bools = xsimd::batch_bool<T, Arch>;
using Words = Batch<std::uint32_t>;
using NodeBatch = Batch<float>;

inline constexpr bool has_fma = false;

SAMESIDE_INLINE Batch<float> multiply_add(Batch<float> a, Batch<float> b, Batch<float> c) {
  return a * b + c;
}
SAMESIDE_INLINE Batch<double> multiply_add(Batch<double> a, Batch<double> b, Batch<double> c) {
  return a * b + c;
}

SAMESIDE_INLINE unsigned bits(Bools<float> mask) { return _mm_movemask_ps(mask); }
SAMESIDE_INLINE unsigned bits(Bools<double> mask) { return _mm_movemask_pd(mask); }
SAMESIDE_INLINE unsigned sign_bits(Batch<double> values) { return _mm_movemask_pd(values); }

SAMESIDE_INLINE Batch<float> spread(Bools<float> mask) { return mask.data; }
SAMESIDE_INLINE Batch<double> spread(Bools<double> mask) { return mask.data; }

SAMESIDE_INLINE Bools<double> from_bits(unsigned set) {
  const __m128i each_bit = _mm_setr_epi32(1, 1, 2, 2);
  return _mm_castsi128_pd(
      _mm_cmpeq_epi32(_mm_and_si128(_mm_set1_epi32(static_cast<int>(set)), each_bit), each_bit));
}
SAMESIDE_INLINE Batch<double> least_lane(Batch<double> values) {
  return _mm_min_pd(values, _mm_shuffle_pd(values, values, 1));
}

SAMESIDE_INLINE Batch<double> widen(const float* from) {
  return _mm_cvtps_pd(_mm_castsi128_ps(_mm_loadu_si64(from)));
}
SAMESIDE_INLINE void narrow(Batch<double> values, float* to) {
  _mm_storeu_si64(to, _mm_castps_si128(_mm_add_ps(_mm_cvtpd_ps(values), _mm_setzero_ps())));
}

template <std::size_t Fields>
void load_record_ends() = delete;

SAMESIDE_INLINE void stream(Batch<double> values, double* to) { _mm_stream_pd(to, values); }
SAMESIDE_INLINE void end_streaming() { _mm_sfence(); }

SAMESIDE_INLINE Words truncate(Batch<float> values) { return _mm_cvttps_epi32(values); }
SAMESIDE_INLINE Words truncate(Batch<double> low, Batch<double> high) {
  return _mm_unpacklo_epi64(_mm_cvttpd_epi32(low), _mm_cvttpd_epi32(high));
}

SAMESIDE_INLINE Words times(Words words, std::uint32_t factor) {
  const Words by(factor);
  return _mm_or_si128(_mm_and_si128(_mm_mul_epu32(words, by), _mm_set1_epi64x(UINT32_MAX)),
                      _mm_slli_epi64(_mm_mul_epu32(_mm_srli_epi64(words, 32), by), 32));
}

/// SSE2 cannot shuffle by a vector, so each lane picks from the words moved down by 0 to 3 lanes.
SAMESIDE_INLINE Words pack(Words words, unsigned set) {
  const __m128i zero = _mm_setzero_si128();
  const __m128i bytes = _mm_loadu_si32(set_bit_numbers.of[set]);
  const __m128i moves = _mm_sub_epi32(_mm_unpacklo_epi16(_mm_unpacklo_epi8(bytes, zero), zero),
                                      _mm_setr_epi32(0, 1, 2, 3));
  const auto if_moved = [moves](int lanes, __m128i moved) SAMESIDE_INLINE_LAMBDA {
    return Words(_mm_and_si128(_mm_cmpeq_epi32(moves, _mm_set1_epi32(lanes)), moved));
  };
  return if_moved(0, words) | if_moved(1, _mm_srli_si128(words, 4)) |
         if_moved(2, _mm_srli_si128(words, 8)) | if_moved(3, _mm_srli_si128(words, 12));
}

SAMESIDE_INLINE Words high_words(Batch<double> low, Batch<double> high) {
  return _mm_castps_si128(
      _mm_shuffle_ps(_mm_castpd_ps(low), _mm_castpd_ps(high), _MM_SHUFFLE(3, 1, 3, 1)));
}
SAMESIDE_INLINE Words low_words(Batch<double> low, Batch<double> high) {
  return _mm_castps_si128(
      _mm_shuffle_ps(_mm_castpd_ps(low), _mm_castpd_ps(high), _MM_SHUFFLE(2, 0, 2, 0)));
}
SAMESIDE_INLINE Words in_order(Words words) { return words; }

SAMESIDE_INLINE void look_up_bytes(const std::uint8_t* table, const std::uint32_t* at,
                                   std::uint8_t* to) {
#pragma GCC unroll 16
  for (int k = 0; k < 16; ++k) to[k] = table[at[k]];
}

SAMESIDE_INLINE __m128i to_bytes(const Words* words) {
  return _mm_packs_epi16(_mm_packs_epi32(words[0], words[1]), _mm_packs_epi32(words[2], words[3]));
}
SAMESIDE_INLINE Words load_bytes(const std::uint8_t* from) {
  const __m128i zero = _mm_setzero_si128();
  return _mm_unpacklo_epi16(_mm_unpacklo_epi8(_mm_loadu_si32(from), zero), zero);
}
SAMESIDE_INLINE void store_bytes(const Words* words, std::uint8_t* to) {
  _mm_storeu_si128(reinterpret_cast<__m128i*>(to), to_bytes(words));
}

SAMESIDE_INLINE void gather_bytes(const std::uint8_t* table, const std::uint32_t* at,
                                  std::uint8_t* to) {
  look_up_bytes(table, at, to);
}

SAMESIDE_INLINE unsigned marked_bits(const std::uint8_t* bytes) {
  return _mm_movemask_epi8(
      _mm_slli_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes)), 6));
}

}  // namespace sameside::sse2::native
