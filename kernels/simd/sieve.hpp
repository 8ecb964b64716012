// The kernel of a crop's first step.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/block.hpp"
#include "base/kernel.hpp"
#include "layout/cloud_sieve.hpp"

namespace sameside {

/// The most points that are sifted at once, which keeps the stack small.
inline constexpr std::size_t max_sieve_size = 512;

/// The points that passed a sieve, moved by its map and packed together. A few that should not have
/// passed may be among them, but those have a NaN for x, which is in no zone.
template <class T>
struct SiftedPoints {
  alignas(64) T x[max_sieve_size];
  alignas(64) T y[max_sieve_size];
  /// Where each was in the cloud's block.
  std::uint16_t positions[max_sieve_size + block_step];
  std::size_t count;
};

template <class T>
struct SiftCloud {
  const CloudSieve& sieve;
  PointBlock3<T> cloud;
  SiftedPoints<T>& kept;
  /// For each point of the cloud: 0, or `region_code::non_finite`.
  std::uint8_t* codes;
};
SAMESIDE_DECLARE_KERNEL(sift_cloud, SiftCloud)

}  // namespace sameside
