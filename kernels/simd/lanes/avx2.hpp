// What xsimd lacks, or gets wrong in some version, on AVX2. lanes.hpp describes each operation.
#pragma once

#include <immintrin.h>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <xsimd/xsimd.hpp>

#include "base/inline.hpp"
#include "simd/lanes/set_bits.hpp"

namespace sameside::avx2::native {

namespace basic = xsimd;
using Arch = xsimd::fma3<xsimd::avx2>;
template <class T>
using Batch = xsimd::batch<T, Arch>;
template <class T>
using Bools = xsimd::batch_bool<T, Arch>;
using Words = Batch<std::uint32_t>;
using NodeBatch = Batch<float>;

inline constexpr bool has_fma = true;

SAMESIDE_INLINE Batch<float> multiply_add(Batch<float> a, Batch<float> b, Batch<float> c) {
  return _mm256_fmadd_ps(a, b, c);
}
SAMESIDE_INLINE Batch<double> multiply_add(Batch<double> a, Batch<double> b, Batch<double> c) {
  return _mm256_fmadd_pd(a, b, c);
}

SAMESIDE_INLINE unsigned bits(Bools<float> mask) { return _mm256_movemask_ps(mask); }
SAMESIDE_INLINE unsigned bits(Bools<double> mask) { return _mm256_movemask_pd(mask); }
SAMESIDE_INLINE unsigned sign_bits(Batch<double> values) { return _mm256_movemask_pd(values); }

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

template <std::size_t Fields>
SAMESIDE_INLINE void load_record_ends(const double* from, Batch<double>& first,
                                      Batch<double>& last) {
  const auto halves = [from](std::size_t at) SAMESIDE_INLINE_LAMBDA {
    return _mm256_loadu2_m128d(from + at + 2 * Fields, from + at);
  };
  first = _mm256_shuffle_pd(halves(0), halves(2), Fields == 2 ? 0b0000 : 0b1010);
  last = _mm256_shuffle_pd(halves(2 * Fields - 4), halves(2 * Fields - 2),
                           Fields == 2 ? 0b1111 : 0b1010);
}
template <std::size_t Fields>
SAMESIDE_INLINE void load_record_ends(const float* from, Batch<double>& first,
                                      Batch<double>& last) {
  constexpr int firsts = Fields == 2 ? _MM_SHUFFLE(2, 0, 2, 0) : _MM_SHUFFLE(3, 0, 3, 0);
  constexpr int lasts = Fields == 2 ? _MM_SHUFFLE(3, 1, 3, 1) : firsts;
  const auto four = [from](std::size_t at)
                        SAMESIDE_INLINE_LAMBDA { return _mm_loadu_ps(from + at); };
  first = _mm256_cvtps_pd(_mm_shuffle_ps(four(0), four(2 * Fields), firsts));
  last = _mm256_cvtps_pd(_mm_shuffle_ps(four(2 * Fields - 4), four(4 * Fields - 4), lasts));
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

SAMESIDE_INLINE Words times(Words words, std::uint32_t factor) {
  return _mm256_mullo_epi32(words, Words(factor));
}

SAMESIDE_INLINE Words pack(Words words, unsigned set) {
  return _mm256_permutevar8x32_epi32(words,
                                     _mm256_cvtepu8_epi32(_mm_loadu_si64(set_bit_numbers.of[set])));
}

SAMESIDE_INLINE Words high_words(Batch<double> low, Batch<double> high) {
  return _mm256_castps_si256(
      _mm256_shuffle_ps(_mm256_castpd_ps(low), _mm256_castpd_ps(high), _MM_SHUFFLE(3, 1, 3, 1)));
}
SAMESIDE_INLINE Words low_words(Batch<double> low, Batch<double> high) {
  return _mm256_castps_si256(
      _mm256_shuffle_ps(_mm256_castpd_ps(low), _mm256_castpd_ps(high), _MM_SHUFFLE(2, 0, 2, 0)));
}
SAMESIDE_INLINE Words in_order(Words words) {
  return _mm256_permute4x64_epi64(words, _MM_SHUFFLE(3, 1, 2, 0));
}

SAMESIDE_INLINE void look_up_bytes(const std::uint8_t* table, const std::uint32_t* at,
                                   std::uint8_t* to) {
  __m128i bytes = _mm_loadu_si32(table + at[0]);
  [&]<int... K>(std::integer_sequence<int, K...>) SAMESIDE_INLINE_LAMBDA {
    ((bytes = _mm_insert_epi8(bytes, table[at[K + 1]], K + 1)), ...);
  }
  (std::make_integer_sequence<int, 15>{});
  _mm_storeu_si128(reinterpret_cast<__m128i*>(to), bytes);
}

SAMESIDE_INLINE __m128i to_bytes(const Words* words) {
  const __m256i halves = _mm256_packs_epi32(words[0], words[1]);
  const __m128i bytes =
      _mm_packs_epi16(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1));
  return _mm_shuffle_epi32(bytes, _MM_SHUFFLE(3, 1, 2, 0));
}
SAMESIDE_INLINE Words load_bytes(const std::uint8_t* from) {
  return _mm256_cvtepu8_epi32(_mm_loadu_si64(from));
}
SAMESIDE_INLINE void store_bytes(const Words* words, std::uint8_t* to) {
  _mm_storeu_si128(reinterpret_cast<__m128i*>(to), to_bytes(words));
}

SAMESIDE_INLINE void gather_bytes(const std::uint8_t* table, const std::uint32_t* at,
                                  std::uint8_t* to) {
  const auto eight = [table](const std::uint32_t* first) SAMESIDE_INLINE_LAMBDA {
    const auto* words = reinterpret_cast<const int*>(table);
    return Words(_mm256_i32gather_epi32(words, Words::load_unaligned(first), 1)) & Words(0xff);
  };
  const __m256i halves = _mm256_packus_epi32(eight(at), eight(at + 8));
  const __m128i bytes =
      _mm_packus_epi16(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1));
  _mm_storeu_si128(reinterpret_cast<__m128i*>(to),
                   _mm_shuffle_epi32(bytes, _MM_SHUFFLE(3, 1, 2, 0)));
}

SAMESIDE_INLINE unsigned marked_bits(const std::uint8_t* bytes) {
  return _mm_movemask_epi8(
      _mm_slli_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes)), 6));
}

}  // namespace sameside::avx2::native
