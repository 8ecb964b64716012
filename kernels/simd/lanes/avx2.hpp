// What xsimd lacks, or gets wrong in some version, on AVX2. lanes.hpp describes each operation.
#pragma once

#include <immintrin.h>

#include <cstdint>
#include <xsimd/xsimd.hpp>

#include "core/inline.hpp"

namespace sameside::avx2::native {

using Arch = xsimd::fma3<xsimd::avx2>;
template <class T>
using Batch = xsimd::batch<T, Arch>;
template <class T>
using Bools = xsimd::batch_bool<T, Arch>;
using Words = Batch<std::uint32_t>;

inline constexpr bool has_fma = true;

SAMESIDE_INLINE Batch<float> multiply_add(Batch<float> a, Batch<float> b, Batch<float> c) {
  return _mm256_fmadd_ps(a, b, c);
}
SAMESIDE_INLINE Batch<double> multiply_add(Batch<double> a, Batch<double> b, Batch<double> c) {
  return _mm256_fmadd_pd(a, b, c);
}

SAMESIDE_INLINE unsigned bits(Bools<float> mask) { return _mm256_movemask_ps(mask); }
SAMESIDE_INLINE unsigned bits(Bools<double> mask) { return _mm256_movemask_pd(mask); }

SAMESIDE_INLINE Batch<float> spread(Bools<float> mask) { return mask.data; }
SAMESIDE_INLINE Batch<double> spread(Bools<double> mask) { return mask.data; }

SAMESIDE_INLINE Bools<double> from_bits(unsigned set) {
  const __m256i each_bit = _mm256_setr_epi64x(1, 2, 4, 8);
  return _mm256_castsi256_pd(
      _mm256_cmpeq_epi64(_mm256_and_si256(_mm256_set1_epi64x(set), each_bit), each_bit));
}
SAMESIDE_INLINE Batch<double> least_lane(Batch<double> values) {
  const __m256d halves = _mm256_min_pd(values, _mm256_permute2f128_pd(values, values, 1));
  return _mm256_min_pd(halves, _mm256_permute_pd(halves, 5));
}

SAMESIDE_INLINE Batch<double> widen(const float* from) {
  return _mm256_cvtps_pd(_mm_loadu_ps(from));
}
SAMESIDE_INLINE void narrow(Batch<double> values, float* to) {
  _mm_storeu_ps(to, _mm_add_ps(_mm256_cvtpd_ps(values), _mm_setzero_ps()));
}

SAMESIDE_INLINE void stream(Batch<double> values, double* to) {
  _mm_stream_pd(to, _mm256_castpd256_pd128(values));
  _mm_stream_pd(to + 2, _mm256_extractf128_pd(values, 1));
}
SAMESIDE_INLINE void end_streaming() { _mm_sfence(); }

SAMESIDE_INLINE Words truncate(Batch<float> values) { return _mm256_cvttps_epi32(values); }
SAMESIDE_INLINE Words truncate(Batch<double> low, Batch<double> high) {
  return _mm256_set_m128i(_mm256_cvttpd_epi32(high), _mm256_cvttpd_epi32(low));
}

SAMESIDE_INLINE Words at_most(Words words, Words limit) { return _mm256_min_epu32(words, limit); }

SAMESIDE_INLINE Words times(Words words, std::uint32_t factor) {
  return _mm256_mullo_epi32(words, Words(factor));
}

SAMESIDE_INLINE Words look_up_pairs(const void* table, Words indices) {
  const __m256i words = _mm256_i32gather_epi32(static_cast<const int*>(table), indices >> 4, 4);
  return Words(_mm256_srlv_epi32(words, (indices + indices) & Words(30))) & Words(3);
}

SAMESIDE_INLINE __m128i to_bytes(const Words* words) {
  const __m256i halves = _mm256_packs_epi32(words[0], words[1]);
  const __m128i bytes =
      _mm_packs_epi16(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1));
  return _mm_shuffle_epi32(bytes, _MM_SHUFFLE(3, 1, 2, 0));
}
SAMESIDE_INLINE void store_bytes(const Words* words, std::uint8_t* to) {
  _mm_storeu_si128(reinterpret_cast<__m128i*>(to), to_bytes(words));
}

SAMESIDE_INLINE unsigned second_bits(const std::uint8_t* bytes) {
  return _mm_movemask_epi8(
      _mm_slli_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes)), 6));
}

}  // namespace sameside::avx2::native
