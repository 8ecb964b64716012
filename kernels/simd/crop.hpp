// scalar/crop.hpp across lanes.
#pragma once

#include <cstddef>
#include <cstdint>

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

template <class T>
void sift_cloud(const Block<T>& shared) {
  using L = Lanes<T>;
  const Block<T> block = shared;
  const CloudSieve sieve = *static_cast<const CloudSieve*>(block.shape);
  const std::size_t size = (block.size + block_step - 1) / block_step * block_step;
  const T* from[] = {block.in[0], block.in[1], block.in[2]};
  T heights[max_sieve_size];
  if (sieve.has_map) {
    const Vec3<Doubles> x_axis = spread<double>(sieve.x_axis);
    const Vec3<Doubles> y_axis = spread<double>(sieve.y_axis);
    const Vec3<Doubles> z_axis = spread<double>(sieve.z_axis);
    const Vec3<Doubles> translation = spread<double>(sieve.translation);
    for (std::size_t i = 0; i < size; i += Doubles::size) {
      const Vec3 p{Doubles::load(from[0] + i), Doubles::load(from[1] + i),
                   Doubles::load(from[2] + i)};
      const Vec3<Doubles> moved = formula::transform(p, x_axis, y_axis, z_axis, translation);
      moved.x.store_result(block.out[0] + i);
      moved.y.store_result(block.out[1] + i);
      moved.z.store_result(heights + i);
    }
    from[0] = block.out[0];
    from[1] = block.out[1];
    from[2] = heights;
  }

  const Vec3<L> low = spread<T>({sieve.box.low.x, sieve.box.low.y, sieve.low});
  const Vec3<L> high = spread<T>({sieve.box.high.x, sieve.box.high.y, sieve.high});
  PositionQueue queue(sieve.positions);
  for (std::size_t first = 0; first < size; first += block_step) {
    L codes[block_step / L::size];
    unsigned step_bits = 0;
    for (std::size_t i = 0; i < block_step; i += L::size) {
      const Vec3 p{L::load(from[0] + first + i), L::load(from[1] + first + i),
                   L::load(from[2] + first + i)};
      codes[i / L::size] = value_or_zero(~formula::all_finite(p), T(region_code::non_finite));
      step_bits |= bits(formula::at_most(low, p) & formula::at_most(p, high)) << i;
    }
    store_codes(codes, block.codes + first);
    queue.add_step(first, step_bits);
  }
  const std::size_t count = *sieve.count = queue.count(block.size);
  for (std::size_t k = 0; k < count; ++k) {
    block.out[0][k] = from[0][sieve.positions[k]];
    block.out[1][k] = from[1][sieve.positions[k]];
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
