#include "simd/sieve.hpp"

#include <cstddef>
#include <cstdint>
#include <limits>

#include "base/region_code.hpp"
#include "math/formulas/transform.hpp"
#include "simd/lanes/lanes.hpp"
#include "simd/position_list.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

template <class T>
SAMESIDE_INLINE Vec3<Lanes<T>> in_every_lane(const Vec3<double>& v) {
  return {static_cast<T>(v.x), static_cast<T>(v.y), static_cast<T>(v.z)};
}

/// Lists the finite points that may be in the band and the box, and writes the codes.
///
/// With a map, this only estimates where a point goes, in the cloud's own type. A coordinate takes
/// at most four roundings here and about one in `move_kept_points`. So the two differ by less than
/// the `slack`: 8 u times the sum of the coordinate's terms, where u is the unit roundoff.
template <bool HasMap, class T>
std::size_t list_candidates(const SiftCloud<T>& call) {
  const CloudSieve& sieve = call.sieve;
  const AffineMap& map = sieve.map;
  const PointBlock3<T> cloud = call.cloud;
  std::uint8_t* const out = call.codes;
  using L = Lanes<T>;
  using Limits = std::numeric_limits<T>;
  const auto largest = [](const Vec3<double>& v) SAMESIDE_INLINE_LAMBDA {
    return max(max(abs(v.x), abs(v.y)), abs(v.z));
  };
  // The factor 4 of the slack comes first, so that the slack overflows before any coordinate can.
  const L slack_per_unit =
      static_cast<T>(4 * largest({largest(map.x_axis), largest(map.y_axis), largest(map.z_axis)}));
  // The second term covers underflow.
  const L least_slack = static_cast<T>(4 * largest(map.translation) + 0x1p60 * Limits::min());
  const Vec3<L> x_axis = in_every_lane<T>(map.x_axis), y_axis = in_every_lane<T>(map.y_axis),
                z_axis = in_every_lane<T>(map.z_axis),
                translation = in_every_lane<T>(map.translation);
  const Vec3<L> low = in_every_lane<T>({sieve.box.low.x, sieve.box.low.y, sieve.low});
  const Vec3<L> high = in_every_lane<T>({sieve.box.high.x, sieve.box.high.y, sieve.high});
  StepBits candidates;
  for (std::size_t first = 0; first < cloud.xy.size; first += block_step) {
    L codes[block_step / L::size];
    unsigned step_bits = 0;
    for (std::size_t i = 0; i < block_step; i += L::size) {
      Vec3 v{L::load(cloud.xy.x + first + i), L::load(cloud.xy.y + first + i),
             L::load(cloud.z + first + i)};
      const Mask<T> finite = formula::all_finite(v);
      L slack = T(0);
      if constexpr (HasMap) {
        slack = multiply_add(abs(v.x) + abs(v.y) + abs(v.z), slack_per_unit, least_slack) *
                Limits::epsilon();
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
    store_codes(codes, out + first);
    candidates[first / block_step] = static_cast<std::uint16_t>(step_bits);
  }
  return list_steps(candidates, cloud.xy.size, call.kept.positions);
}

/// Moves the candidates just as `transform` would, and gives a NaN to those that miss the band.
template <class T>
void move_kept_points(const SiftCloud<T>& call, T* heights) {
  using L = Lanes<T>;
  const CloudSieve sieve = call.sieve;
  const AffineMap& map = sieve.map;
  SiftedPoints<T>& kept = call.kept;
  const std::size_t count = kept.count;
  for (std::size_t k = count; k % block_step != 0; ++k) kept.x[k] = kept.y[k] = heights[k] = 0;

  for (std::size_t k = 0; k < count || k % L::size != 0; k += Doubles::size) {
    const Vec3 p{Doubles::load(kept.x + k), Doubles::load(kept.y + k), Doubles::load(heights + k)};
    const Vec3<Doubles> moved = formula::transform(
        p, in_every_lane<double>(map.x_axis), in_every_lane<double>(map.y_axis),
        in_every_lane<double>(map.z_axis), in_every_lane<double>(map.translation));
    moved.x.store_result(kept.x + k);
    moved.y.store_result(kept.y + k);
    moved.z.store_result(heights + k);
  }
  for (std::size_t k = 0; k < count; k += L::size) {
    const Vec3 p{L::load(kept.x + k), L::load(kept.y + k), L::load(heights + k)};
    const Mask<T> finite = formula::all_finite(p);
    const Mask<T> in_band =
        (p.z >= static_cast<T>(sieve.low)) & (p.z <= static_cast<T>(sieve.high));
    // All bits set is a NaN.
    (p.x | as_lanes(~(finite & in_band))).store(kept.x + k);
    for (unsigned overflowed = bits(~finite); overflowed != 0; overflowed &= overflowed - 1) {
      if (const std::size_t at = k + __builtin_ctz(overflowed); at < count)
        call.codes[kept.positions[at]] = region_code::non_finite;
    }
  }
}

}  // namespace

template <class T>
void sift_cloud(const SiftCloud<T>& call) {
  const PointBlock3<T> cloud = call.cloud;
  SAMESIDE_ASSERT(cloud.xy.size <= max_sieve_size);
  SiftedPoints<T>& kept = call.kept;
  const std::size_t count = kept.count =
      call.sieve.has_map ? list_candidates<true>(call) : list_candidates<false>(call);
  T heights[max_sieve_size];
  for (std::size_t k = 0; k < count; ++k) {
    const std::size_t i = kept.positions[k];
    kept.x[k] = cloud.xy.x[i];
    kept.y[k] = cloud.xy.y[i];
    heights[k] = cloud.z[i];
  }
  if (call.sieve.has_map) move_kept_points(call, heights);
  for (std::size_t k = count; k % block_step != 0; ++k) {
    kept.x[k] = kept.x[k - 1];
    kept.y[k] = kept.y[k - 1];
  }
}
SAMESIDE_COMPILE_KERNEL(sift_cloud, SiftCloud)

}  // namespace sameside::SAMESIDE_ISA
