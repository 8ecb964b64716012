// scalar/crop.hpp across lanes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

#include "core/block.hpp"
#include "core/crop_query.hpp"
#include "core/region_code.hpp"
#include "exact/polynomials.hpp"
#include "formulas/motion.hpp"
#include "scalar/locate_point.hpp"
#include "simd/judge.hpp"
#include "simd/position_queue.hpp"

namespace sameside::SAMESIDE_ISA {

template <class T>
SAMESIDE_INLINE Vec3<Lanes<T>> spread(const Vec3<double>& v) {
  return {static_cast<T>(v.x), static_cast<T>(v.y), static_cast<T>(v.z)};
}

/// Lists the finite points that may be in the band and the box, and writes the codes.
///
/// With a map this is a filter in the cloud's own type. Each coordinate takes at most four
/// roundings here and about one in the real thing, so the two differ by under 8 u times the sum of
/// its terms.
template <bool HasMap, class T>
std::size_t list_candidates(const Block<T>& block, const CloudSieve& sieve) {
  using L = Lanes<T>;
  using Limits = std::numeric_limits<T>;
  const auto largest = [](const Vec3<double>& v) SAMESIDE_INLINE_LAMBDA {
    return max(max(abs(v.x), abs(v.y)), abs(v.z));
  };
  // Four times too large at first, so that the slack overflows before any coordinate can.
  const L gain = static_cast<T>(
      4 * largest({largest(sieve.x_axis), largest(sieve.y_axis), largest(sieve.z_axis)}));
  const L shift = static_cast<T>(4 * largest(sieve.translation) + 0x1p60 * Limits::min());
  const Vec3<L> x_axis = spread<T>(sieve.x_axis), y_axis = spread<T>(sieve.y_axis),
                z_axis = spread<T>(sieve.z_axis), translation = spread<T>(sieve.translation);
  const Vec3<L> low = spread<T>({sieve.box.low.x, sieve.box.low.y, sieve.low});
  const Vec3<L> high = spread<T>({sieve.box.high.x, sieve.box.high.y, sieve.high});
  StepBits candidates;
  for (std::size_t first = 0; first < block.size; first += block_step) {
    L codes[block_step / L::size];
    unsigned step_bits = 0;
    for (std::size_t i = 0; i < block_step; i += L::size) {
      Vec3 v{L::load(block.in[0] + first + i), L::load(block.in[1] + first + i),
             L::load(block.in[2] + first + i)};
      const Mask<T> finite = formula::all_finite(v);
      L slack = T(0);
      if constexpr (HasMap) {
        slack = multiply_add(abs(v.x) + abs(v.y) + abs(v.z), gain, shift) * Limits::epsilon();
        const auto add = [](const Vec3<L>& axis, L factor, const Vec3<L>& to)
                             SAMESIDE_INLINE_LAMBDA {
                               return each(SAMESIDE_OF_TWO(multiply_add(p, factor, q)), axis, to);
                             };
        v = add(x_axis, v.x, add(y_axis, v.y, add(z_axis, v.z, translation)));
      }
      const L beyond = fold(SAMESIDE_OF_TWO(max(p, q)), formula::upper(low - v, v - high));
      codes[i / L::size] = value_or_zero(~finite, T(region_code::non_finite));
      step_bits |= bits(finite & ~(beyond > slack)) << i;
    }
    store_codes(codes, block.codes + first);
    candidates[first / block_step] = static_cast<std::uint16_t>(step_bits);
  }
  return list_steps(candidates, block.size, sieve.positions);
}

/// It may keep more points than the reference does, but gives those a NaN, which is in no zone.
template <class T>
void sift_cloud(const Block<T>& shared) {
  using L = Lanes<T>;
  const Block<T> block = shared;
  const CloudSieve sieve = *static_cast<const CloudSieve*>(block.shape);
  const std::size_t count = *sieve.count =
      sieve.has_map ? list_candidates<true>(block, sieve) : list_candidates<false>(block, sieve);
  T heights[max_sieve_size];
  T* const kept[] = {block.out[0], block.out[1], heights};
  for (std::size_t k = 0; k < count; ++k) {
    for (std::size_t axis = 0; axis < 3; ++axis) kept[axis][k] = block.in[axis][sieve.positions[k]];
  }
  if (!sieve.has_map) return;
  for (std::size_t k = count; k % block_step != 0; ++k) kept[0][k] = kept[1][k] = kept[2][k] = 0;

  for (std::size_t k = 0; k < count || k % L::size != 0; k += Doubles::size) {
    const Vec3 p{Doubles::load(kept[0] + k), Doubles::load(kept[1] + k),
                 Doubles::load(kept[2] + k)};
    const Vec3<Doubles> moved =
        formula::transform(p, spread<double>(sieve.x_axis), spread<double>(sieve.y_axis),
                           spread<double>(sieve.z_axis), spread<double>(sieve.translation));
    moved.x.store_result(kept[0] + k);
    moved.y.store_result(kept[1] + k);
    moved.z.store_result(kept[2] + k);
  }
  for (std::size_t k = 0; k < count; k += L::size) {
    const Vec3 p{L::load(kept[0] + k), L::load(kept[1] + k), L::load(kept[2] + k)};
    const Mask<T> finite = formula::all_finite(p);
    const Mask<T> in_band =
        (p.z >= static_cast<T>(sieve.low)) & (p.z <= static_cast<T>(sieve.high));
    (p.x | as_lanes(~(finite & in_band))).store(kept[0] + k);
    for (unsigned overflowed = bits(~finite); overflowed != 0; overflowed &= overflowed - 1) {
      if (const std::size_t at = k + __builtin_ctz(overflowed); at < count)
        block.codes[sieve.positions[at]] = region_code::non_finite;
    }
  }
}

template <class T>
void locate_in_disc(const Block<T>& block) {
  const DiscView disc = *static_cast<const DiscView*>(block.shape);
  const Vec2<Doubles> center{disc.center.x, disc.center.y};
  for (std::size_t first = 0; first < block.size; first += block_step) {
    Doubles codes[block_step / Doubles::size];
    unsigned unsure = 0;
    for (std::size_t i = 0; i < block_step; i += Doubles::size) {
      const Vec2 p{Doubles::load(block.in[0] + first + i), Doubles::load(block.in[1] + first + i)};
      QuickJudge<double> judge;
      const auto beyond = judge.sign(polynomial::beyond_point, center, Doubles(disc.radius), p);
      codes[i / Doubles::size] = value_or_zero(beyond.negative, double{region_code::filled});
      unsure |= bits(~judge.sure) << i;
    }
    store_codes(codes, block.codes + first);
    for (; unsure != 0; unsure &= unsure - 1) {
      const std::size_t i = first + __builtin_ctz(unsure);
      block.codes[i] = scalar::locate_point(disc, {block.in[0][i], block.in[1][i]});
    }
  }
}

}  // namespace sameside::SAMESIDE_ISA
