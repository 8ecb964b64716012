#include "math/exact/wide.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace sameside::exact {
namespace {

constexpr int limb_bits = 32;

WideHeader trimmed(WideHeader header, Limb* limbs) {
  while (header.size > 0 && limbs[header.size - 1] == 0) --header.size;
  if (header.size == 0) return {};
  int zeros = 0;
  while (limbs[zeros] == 0) ++zeros;
  if (zeros > 0) std::copy(limbs + zeros, limbs + header.size, limbs);
  return {header.sign, header.exponent + zeros, header.size - zeros};
}

int end_of(const WideView& a) { return a.exponent + a.size; }

std::int64_t limb_at(const WideView& a, int position) {
  return position >= a.exponent && position < end_of(a) ? a.limbs[position - a.exponent] : 0;
}

bool is_smaller(const WideView& a, const WideView& b) {
  if (end_of(a) != end_of(b)) return end_of(a) < end_of(b);
  for (int position = end_of(a) - 1; position >= std::min(a.exponent, b.exponent); --position) {
    if (limb_at(a, position) != limb_at(b, position))
      return limb_at(a, position) < limb_at(b, position);
  }
  return false;
}

WideHeader copy_of(const WideView& a, Limb* out) {
  std::copy_n(a.limbs, a.size, out);
  return {a.sign, a.exponent, a.size};
}

}  // namespace

WideHeader wide_from_double(double value, Limb* out) {
  const auto bits = std::bit_cast<std::uint64_t>(value);
  const int biased_exponent = static_cast<int>(bits >> 52) & 0x7ff;
  const std::uint64_t hidden_bit = std::uint64_t{1} << 52;
  const std::uint64_t digits = (bits & (hidden_bit - 1)) | (biased_exponent > 0 ? hidden_bit : 0);
  const int lowest_bit = std::max(biased_exponent, 1) - 1075;
  const int shift = lowest_bit & (limb_bits - 1);
  const std::uint64_t upper = digits >> (limb_bits - shift);
  out[0] = static_cast<Limb>(digits << shift);
  out[1] = static_cast<Limb>(upper);
  out[2] = static_cast<Limb>(upper >> limb_bits);
  return trimmed({(bits >> 63) != 0 ? -1 : 1, (lowest_bit - shift) / limb_bits, 3}, out);
}

WideHeader wide_add(const WideView& a, const WideView& b, Limb* out) {
  if (a.sign == 0) return copy_of(b, out);
  if (b.sign == 0) return copy_of(a, out);
  const bool swap = is_smaller(a, b);
  const WideView& larger = swap ? b : a;
  const WideView& smaller = swap ? a : b;
  const int first = std::min(a.exponent, b.exponent);
  const int size = end_of(larger) + 1 - first;
  const std::int64_t direction = a.sign == b.sign ? 1 : -1;
  std::int64_t carry = 0;
  for (int i = 0; i < size; ++i) {
    carry += limb_at(larger, first + i) + direction * limb_at(smaller, first + i);
    out[i] = static_cast<Limb>(carry);
    carry >>= limb_bits;
  }
  return trimmed({larger.sign, first, size}, out);
}

WideHeader wide_multiply(const WideView& a, const WideView& b, Limb* out) {
  std::fill_n(out, a.size + b.size, 0);
  for (int i = 0; i < a.size; ++i) {
    std::uint64_t carry = 0;
    for (int j = 0; j < b.size; ++j) {
      carry += std::uint64_t{a.limbs[i]} * b.limbs[j] + out[i + j];
      out[i + j] = static_cast<Limb>(carry);
      carry >>= limb_bits;
    }
    out[i + b.size] = static_cast<Limb>(carry);
  }
  return trimmed({a.sign * b.sign, a.exponent + b.exponent, a.size + b.size}, out);
}

Scaled round_wide(const WideView& number) {
  const int lowest = end_of(number) - 3;
  double fraction = 0;
  for (int position = lowest + 2; position >= lowest; --position) {
    fraction = fraction * 0x1p32 + static_cast<double>(limb_at(number, position));
  }
  return {fraction * number.sign, lowest * limb_bits};
}

double Scaled::value() const { return exponent == 0 ? fraction : std::ldexp(fraction, exponent); }

Scaled wide_quotient(const WideView& a, const WideView& b) {
  const Scaled over = round_wide(a);
  const Scaled under = round_wide(b);
  return {over.fraction / under.fraction, over.exponent - under.exponent};
}

double wide_ratio(const WideView& a, const WideView& b) { return wide_quotient(a, b).value(); }

}  // namespace sameside::exact
