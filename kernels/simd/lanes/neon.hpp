// What xsimd lacks, or gets wrong in some version, on NEON. lanes.hpp describes each operation.
#pragma once

#include <arm_neon.h>

#include <cstddef>
#include <cstdint>
#include <xsimd/xsimd.hpp>

#include "base/inline.hpp"
#include "simd/lanes/set_bits.hpp"

namespace sameside::neon::native {

namespace basic = xsimd;
using Arch = xsimd::neon64;
template <class T>
using Batch = xsimd::batch<T, Arch>;
template <class T>
using Bools = xsimd::batch_bool<T, Arch>;
using Words = Batch<std::uint32_t>;
using NodeBatch = Batch<float>;

inline constexpr bool has_fma = true;

SAMESIDE_INLINE Batch<float> multiply_add(Batch<float> a, Batch<float> b, Batch<float> c) {
  return vfmaq_f32(c, a, b);
}
SAMESIDE_INLINE Batch<double> multiply_add(Batch<double> a, Batch<double> b, Batch<double> c) {
  return vfmaq_f64(c, a, b);
}

SAMESIDE_INLINE unsigned bits(Bools<float> mask) {
  return vaddvq_u32(vandq_u32(mask, uint32x4_t{1, 2, 4, 8}));
}
SAMESIDE_INLINE unsigned bits(Bools<double> mask) {
  return static_cast<unsigned>(vaddvq_u64(vandq_u64(mask, uint64x2_t{1, 2})));
}
SAMESIDE_INLINE unsigned sign_bits(Batch<double> values) {
  return bits(Bools<double>(vcltzq_s64(vreinterpretq_s64_f64(values))));
}

SAMESIDE_INLINE Batch<float> spread(Bools<float> mask) { return vreinterpretq_f32_u32(mask); }
SAMESIDE_INLINE Batch<double> spread(Bools<double> mask) { return vreinterpretq_f64_u64(mask); }

SAMESIDE_INLINE Bools<double> from_bits(unsigned set) {
  return vtstq_u64(vdupq_n_u64(set), uint64x2_t{1, 2});
}
SAMESIDE_INLINE Batch<double> least_lane(Batch<double> values) {
  return vpminq_f64(values, values);
}

SAMESIDE_INLINE Batch<double> widen(const float* from) { return vcvt_f64_f32(vld1_f32(from)); }
SAMESIDE_INLINE void narrow(Batch<double> values, float* to) {
  vst1_f32(to, vadd_f32(vcvt_f32_f64(values), vdup_n_f32(0)));
}

template <std::size_t Fields>
void load_record_ends() = delete;

SAMESIDE_INLINE void stream(Batch<double> values, double* to) { vst1q_f64(to, values); }
SAMESIDE_INLINE void end_streaming() {}

SAMESIDE_INLINE Words truncate(Batch<float> values) {
  return vreinterpretq_u32_s32(vcvtq_s32_f32(values));
}
SAMESIDE_INLINE Words truncate(Batch<double> low, Batch<double> high) {
  const auto convert = [](float64x2_t values) { return vqmovn_s64(vcvtq_s64_f64(values)); };
  return vreinterpretq_u32_s32(vcombine_s32(convert(low), convert(high)));
}

SAMESIDE_INLINE Words times(Words words, std::uint32_t factor) {
  return vmulq_n_u32(words, factor);
}

SAMESIDE_INLINE Words pack(Words words, unsigned set) {
  const uint32x4_t lanes = vmovl_u16(vget_low_u16(vmovl_u8(vld1_u8(set_bit_numbers.of[set]))));
  const uint32x4_t bytes = vmlaq_n_u32(vdupq_n_u32(0x03020100), lanes, 0x04040404);
  return vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(words), vreinterpretq_u8_u32(bytes)));
}

SAMESIDE_INLINE Words high_words(Batch<double> low, Batch<double> high) {
  return vuzp2q_u32(vreinterpretq_u32_f64(low), vreinterpretq_u32_f64(high));
}
SAMESIDE_INLINE Words low_words(Batch<double> low, Batch<double> high) {
  return vuzp1q_u32(vreinterpretq_u32_f64(low), vreinterpretq_u32_f64(high));
}
SAMESIDE_INLINE Words in_order(Words words) { return words; }

SAMESIDE_INLINE void look_up_bytes(const std::uint8_t* table, const std::uint32_t* at,
                                   std::uint8_t* to) {
#pragma GCC unroll 16
  for (int k = 0; k < 16; ++k) to[k] = table[at[k]];
}

SAMESIDE_INLINE uint8x16_t to_bytes(const Words* words) {
  const auto halves = [](uint32x4_t low, uint32x4_t high) {
    return vreinterpretq_u8_u16(
        vuzp1q_u16(vreinterpretq_u16_u32(low), vreinterpretq_u16_u32(high)));
  };
  return vuzp1q_u8(halves(words[0], words[1]), halves(words[2], words[3]));
}
SAMESIDE_INLINE Words load_bytes(const std::uint8_t* from) {
  return uint32x4_t{from[0], from[1], from[2], from[3]};
}
SAMESIDE_INLINE void store_bytes(const Words* words, std::uint8_t* to) {
  vst1q_u8(to, to_bytes(words));
}

SAMESIDE_INLINE void gather_bytes(const std::uint8_t* table, const std::uint32_t* at,
                                  std::uint8_t* to) {
  look_up_bytes(table, at, to);
}

SAMESIDE_INLINE unsigned marked_bits(const std::uint8_t* bytes) {
  const uint8x16_t weights{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  const uint8x16_t set = vandq_u8(vtstq_u8(vld1q_u8(bytes), vdupq_n_u8(2)), weights);
  return vaddv_u8(vget_low_u8(set)) | vaddv_u8(vget_high_u8(set)) << 8;
}

}  // namespace sameside::neon::native
