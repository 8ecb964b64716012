// What xsimd lacks, or gets wrong in some version, on AVX-512. lanes.hpp describes each operation.
#pragma once

// GCC 12 warns of the undefined vectors that its own intrinsics pass.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <immintrin.h>
#pragma GCC diagnostic pop

#include <cstddef>
#include <cstdint>
#include <xsimd/xsimd.hpp>

#include "base/inline.hpp"

namespace sameside::avx512::native {

namespace basic = xsimd;
using Arch = xsimd::avx512bw;
template <class T>
using Batch = xsimd::batch<T, Arch>;
template <class T>
using Bools = xsimd::batch_bool<T, Arch>;
using Words = Batch<std::uint32_t>;
using NodeBatch = xsimd::batch<float, xsimd::avx2>;

inline constexpr bool has_fma = true;

SAMESIDE_INLINE Batch<float> multiply_add(Batch<float> a, Batch<float> b, Batch<float> c) {
  return _mm512_fmadd_ps(a, b, c);
}
SAMESIDE_INLINE Batch<double> multiply_add(Batch<double> a, Batch<double> b, Batch<double> c) {
  return _mm512_fmadd_pd(a, b, c);
}

SAMESIDE_INLINE NodeBatch multiply_add(NodeBatch a, NodeBatch b, NodeBatch c) {
  return _mm256_fmadd_ps(a, b, c);
}

SAMESIDE_INLINE unsigned bits(NodeBatch::batch_bool_type mask) { return _mm256_movemask_ps(mask); }
SAMESIDE_INLINE unsigned bits(Bools<float> mask) { return mask.data; }
SAMESIDE_INLINE unsigned bits(Bools<double> mask) { return mask.data; }
SAMESIDE_INLINE unsigned sign_bits(Batch<double> values) {
  return _mm512_movepi64_mask(_mm512_castpd_si512(values));
}

SAMESIDE_INLINE Batch<float> spread(Bools<float> mask) {
  return _mm512_castsi512_ps(_mm512_movm_epi32(mask.data));
}
SAMESIDE_INLINE Batch<double> spread(Bools<double> mask) {
  return _mm512_castsi512_pd(_mm512_movm_epi64(mask.data));
}

SAMESIDE_INLINE Bools<double> from_bits(unsigned set) {
  return Bools<double>(static_cast<__mmask8>(set));
}
SAMESIDE_INLINE Batch<double> least_lane(Batch<double> values) {
  return _mm512_set1_pd(_mm512_reduce_min_pd(values));
}

SAMESIDE_INLINE Batch<double> widen(const float* from) {
  return _mm512_cvtps_pd(_mm256_loadu_ps(from));
}
SAMESIDE_INLINE void narrow(Batch<double> values, float* to) {
  _mm256_storeu_ps(to, _mm256_add_ps(_mm512_cvtpd_ps(values), _mm256_setzero_ps()));
}

#define SAMESIDE_HAS_HALVES
SAMESIDE_INLINE Batch<double> load_halves(const double* low, const double* high) {
  return _mm512_mask_broadcast_f64x4(_mm512_castpd256_pd512(_mm256_loadu_pd(low)), 0xf0,
                                     _mm256_loadu_pd(high));
}
SAMESIDE_INLINE Batch<double> broadcast_halves(double low, double high) {
  return _mm512_mask_broadcastsd_pd(_mm512_set1_pd(low), 0xf0, _mm_set_sd(high));
}

template <std::size_t Fields>
void load_record_ends() = delete;

SAMESIDE_INLINE void stream(Batch<double> values, double* to) {
  _mm_stream_pd(to, _mm512_castpd512_pd128(values));
  _mm_stream_pd(to + 2, _mm512_extractf64x2_pd(values, 1));
  _mm_stream_pd(to + 4, _mm512_extractf64x2_pd(values, 2));
  _mm_stream_pd(to + 6, _mm512_extractf64x2_pd(values, 3));
}
SAMESIDE_INLINE void end_streaming() { _mm_sfence(); }

SAMESIDE_INLINE Words truncate(Batch<float> values) { return _mm512_cvttps_epi32(values); }
SAMESIDE_INLINE Words truncate(Batch<double> low, Batch<double> high) {
  return _mm512_inserti64x4(_mm512_castsi256_si512(_mm512_cvttpd_epi32(low)),
                            _mm512_cvttpd_epi32(high), 1);
}

SAMESIDE_INLINE Words times(Words words, std::uint32_t factor) {
  return _mm512_mullo_epi32(words, Words(factor));
}

SAMESIDE_INLINE Words pack(Words words, unsigned set) {
  return _mm512_maskz_compress_epi32(static_cast<__mmask16>(set), words);
}

SAMESIDE_INLINE Words pick_words(Batch<double> low, Batch<double> high, int first) {
  const __m512i even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
  return _mm512_permutex2var_epi32(_mm512_castpd_si512(low),
                                   _mm512_add_epi32(even, _mm512_set1_epi32(first)),
                                   _mm512_castpd_si512(high));
}
SAMESIDE_INLINE Words high_words(Batch<double> low, Batch<double> high) {
  return pick_words(low, high, 1);
}
SAMESIDE_INLINE Words low_words(Batch<double> low, Batch<double> high) {
  return pick_words(low, high, 0);
}
SAMESIDE_INLINE Words in_order(Words words) { return words; }

SAMESIDE_INLINE void look_up_bytes(const std::uint8_t* table, const std::uint32_t* at,
                                   std::uint8_t* to) {
#pragma GCC unroll 16
  for (int k = 0; k < 16; ++k) to[k] = table[at[k]];
}

SAMESIDE_INLINE Words load_bytes(const std::uint8_t* from) {
  return _mm512_cvtepu8_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(from)));
}
SAMESIDE_INLINE void store_bytes(const Words* words, std::uint8_t* to) {
  _mm_storeu_si128(reinterpret_cast<__m128i*>(to), _mm512_cvtepi32_epi8(words[0]));
}

SAMESIDE_INLINE void gather_bytes(const std::uint8_t* table, const std::uint32_t* at,
                                  std::uint8_t* to) {
  const __m512i words = _mm512_i32gather_epi32(_mm512_loadu_si512(at), table, 1);
  _mm_storeu_si128(reinterpret_cast<__m128i*>(to), _mm512_cvtepi32_epi8(words));
}

SAMESIDE_INLINE unsigned marked_bits(const std::uint8_t* bytes) {
  return _mm_movemask_epi8(
      _mm_slli_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes)), 6));
}

}  // namespace sameside::avx512::native
