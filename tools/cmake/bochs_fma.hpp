// Included ahead of every file in the avx512 preset, and nowhere else.
//
// Bochs 2.7 returns 0 from a fused multiply-add of doubles whose terms agree in their first 64 bits
// or so, which loses the exact error of a product. So the instruction still runs, but each lane
// that comes out 0 is worked out again in quadruple precision, where such a sum is exact.
#pragma once

#if defined(__AVX512F__)

// GCC 12 warns of the undefined vectors that its own intrinsics pass.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <immintrin.h>
#pragma GCC diagnostic pop

static inline int bochs_trailing_zeros(double value) {
  return __builtin_ctzll(__builtin_bit_cast(unsigned long long, value) | 1ULL << 52);
}

static inline __m512d bochs_fma(__m512d a, __m512d b, __m512d c) {
  __m512d sum = _mm512_fmadd_pd(a, b, c);
  const unsigned cancelled = _mm512_cmpeq_pd_mask(sum, _mm512_setzero_pd()) &
                             _mm512_cmpneq_pd_mask(c, _mm512_setzero_pd());
  for (unsigned rest = cancelled; rest != 0; rest &= rest - 1) {
    const int lane = __builtin_ctz(rest);
    // A product that fits a double has no low bits to lose, and quadruple precision is slow.
    if (bochs_trailing_zeros(a[lane]) + bochs_trailing_zeros(b[lane]) >= 53) continue;
    sum[lane] = static_cast<double>(static_cast<__float128>(a[lane]) * b[lane] + c[lane]);
  }
  return sum;
}

#define _mm512_fmadd_pd(a, b, c) bochs_fma(a, b, c)
#define _mm512_fmsub_pd(a, b, c) bochs_fma(a, b, -__m512d(c))
#define _mm512_fnmadd_pd(a, b, c) bochs_fma(-__m512d(a), b, c)
#define _mm512_fnmsub_pd(a, b, c) bochs_fma(-__m512d(a), b, -__m512d(c))

#endif
